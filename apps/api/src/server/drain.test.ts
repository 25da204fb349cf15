import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drainer } from './drain.ts';

test('stopping answers a request that has arrived, and does not wait for a connection that has asked nothing', async () => {
  const server = createServer();
  const drain = drainer(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const unused = connect(port, '127.0.0.1');
  await once(server, 'connection');
  const answer = fetch(`http://127.0.0.1:${port}`);
  const [, response] = await once(server, 'request');
  const giveUp = vi.spyOn(server, 'closeAllConnections');
  onTestFinished(() => void unused.destroy());

  const drained = drain();
  response.end('Still answered');

  expect(await (await answer).text()).toBe('Still answered');
  await drained;
  expect(giveUp).not.toHaveBeenCalled();
});
