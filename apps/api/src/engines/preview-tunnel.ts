import type { IncomingMessage } from 'node:http';
import { connect } from 'node:http2';
import { type Duplex, pipeline } from 'node:stream';
import { previewTunnelPath } from '@rumo/contract';
import { previewFolderOf, previewSocketOf } from '@rumo/git';
import { asSocket, listenInPlaceOfServer } from '@rumo/sandbox';
import { createWebSocketStream, type WebSocket, WebSocketServer } from 'ws';
import type { Credentials } from '../accounts/authenticate.ts';
import type { Context } from '../platform/context.ts';
import { refuseUpgrade } from '../platform/http/refuse-upgrade.ts';
import { admitEngine } from './admit-engine.ts';

const sockets = new WebSocketServer({ noServer: true });

/** Each connection to the socket becomes one HTTP/2 stream, so they share the WebSocket and none holds up another. */
async function carry(ctx: Context, socket: WebSocket, socketFile: string): Promise<void> {
  const carrier = await asSocket(createWebSocketStream(socket));
  const tunnel = connect('http://engine', { createConnection: () => carrier });
  const closed = new Promise((resolve) => tunnel.on('error', () => {}).on('close', resolve));
  const hangUp = (): void => socket.terminate();
  ctx.stopping.addEventListener('abort', hangUp);
  try {
    const listener = await listenInPlaceOfServer(socketFile, (visitor) => {
      if (tunnel.closed || tunnel.destroyed) return void visitor.destroy();
      const stream = tunnel.request({ ':method': 'CONNECT', ':authority': 'preview' });
      pipeline(visitor, stream, visitor, () => visitor.destroy());
    });
    // The engine takes this as word that visitors can reach it.
    if (!tunnel.destroyed) tunnel.ping(() => {});
    await closed;
    listener.close();
  } finally {
    ctx.stopping.removeEventListener('abort', hangUp);
    hangUp();
  }
}

/**
 * An engine on another machine needs no open port for a preview: it calls in. The server then listens where that
 * preview's own socket would be in a shared folder, so the gate of every server finds it as usual.
 * Says whether the request was for this.
 */
export function takePreviewTunnel(
  ctx: Context,
  credentials: Credentials,
  { request, stream, head }: { request: IncomingMessage; stream: Duplex; head: Buffer },
): boolean {
  if (request.url !== previewTunnelPath) return false;
  stream.on('error', () => stream.destroy());
  admitEngine(ctx, credentials, request).then(
    ({ projectId, fencingToken: startId }) =>
      sockets.handleUpgrade(request, stream, head, (socket) => {
        const socketFile = previewSocketOf(previewFolderOf(ctx.dataDir, { projectId, startId }));
        carry(ctx, socket, socketFile).catch((error: unknown) =>
          ctx.log.warn({ err: error }, "Could not open a preview's tunnel"),
        );
      }),
    (error: unknown) => refuseUpgrade(stream, error, ctx.log),
  );
  return true;
}
