import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

const patienceMs = 8000;

/**
 * Returns the function that takes no more connections, answers every request that has arrived, and
 * then hangs up. It gives up on them before the ten seconds after which Docker kills a process.
 */
export function drainer(server: Server): () => Promise<void> {
  const unanswered = new Set<ServerResponse>();
  server.prependListener('request', (_request, response) => {
    if (!server.listening) response.shouldKeepAlive = false;
    unanswered.add(response);
    response.on('close', () => unanswered.delete(response));
  });

  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });

  return async () => {
    // Browsers and `fetch` open connections before they need them, and Node takes those for busy ones.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    // A busy client would otherwise send its next request on the same connection, for ever.
    for (const response of unanswered) response.shouldKeepAlive = false;
    const impatience = setTimeout(() => server.closeAllConnections(), patienceMs);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(impatience);
  };
}
