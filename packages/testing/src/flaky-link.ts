import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A way to a loopback server that a test can cut. `url` stands in for the server's own. */
export async function startFlakyLink(target) {
  const { hostname, port } = new URL(target);
  const sockets = new Set();
  let isCut = false;
  let losing;

  const server = createServer((client) => {
    if (isCut) return void client.destroy();
    const upstream = connect(Number(port), hostname);
    let losesAnswer = false;
    for (const [one, other] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(one);
      one.on('error', () => {}).on('close', () => sockets.delete(one) && other.destroy());
    }
    client.on('data', (chunk) => (losesAnswer ||= losing?.(String(chunk)) ?? false)).pipe(upstream);
    upstream.on('data', (chunk) => (losesAnswer ? client.destroy() : client.write(chunk)));
    upstream.on('end', () => client.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    mend: () => void (isCut = false),
    /** The server gets each request for which `isLost` holds, and its answer never arrives. */
    loseAnswers: (isLost) => void (losing = isLost),
    close() {
      cut();
      server.close();
    },
  };
}
