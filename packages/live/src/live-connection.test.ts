import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { LiveConnection } from './live-connection.ts';

test('outside a browser, it reconnects, resumes after the last event, and tells of each event once', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const resumedAfter = [];
  server.on('connection', (socket) =>
    socket.once('message', (data) => {
      const { sessionId, afterSeq } = JSON.parse(data);
      resumedAfter.push(afterSeq);
      for (const seq of [afterSeq, afterSeq + 1, afterSeq + 2])
        socket.send(JSON.stringify({ type: 'event', event: { sessionId, seq } }));
      if (resumedAfter.length === 1) socket.close();
    }),
  );

  const live = new LiveConnection({
    origin: `http://127.0.0.1:${server.address().port}`,
    openSocket: (url) => new WebSocket(url),
  });
  const heard = [];
  live.follow('session', 5);
  const disconnect = live.connect();
  onTestFinished(() => {
    disconnect();
    server.close();
  });
  await new Promise((resolve) =>
    live.listen(({ type, event }) => {
      heard.push(event?.seq ?? type);
      if (event?.seq === 9) resolve();
    }),
  );

  expect(heard).toEqual(['connected', 6, 7, 'disconnected', 'connected', 8, 9]);
  expect(resumedAfter).toEqual([5, 7]);
});
