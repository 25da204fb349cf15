import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { livePath, type Problem } from '@rumo/contract';
import { type WebSocket, WebSocketServer } from 'ws';
import { authenticate, type Credentials } from '../accounts/authenticate.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/errors.ts';
import { checkOrigin } from '../platform/http/check-origin.ts';
import { toProblem } from '../platform/http/to-problem.ts';
import { LiveClient } from './live-client.ts';

const pingEveryMs = 30_000;
const maxMessageBytes = 4096;

function refuseUpgrade(stream: Duplex, problem: Problem): void {
  const head = `HTTP/1.1 ${problem.status} ${problem.title}\r\nContent-Type: application/problem+json\r\nConnection: close`;
  stream.end(`${head}\r\n\r\n${JSON.stringify(problem)}`);
}

function attend(ctx: Context, socket: WebSocket, client: LiveClient): void {
  let answeredPing = true;
  const pinger = setInterval(() => {
    if (!answeredPing) return socket.terminate();
    answeredPing = false;
    socket.ping();
    // A cookie can expire with nothing to announce it.
    client.recheckAccess();
  }, pingEveryMs);
  const unsubscribe = ctx.subscribe((change) => client.notify(change));

  socket.on('pong', () => (answeredPing = true));
  socket.on('message', (data: Buffer) => client.receive(data.toString()));
  socket.on('error', (error) => ctx.log.debug({ err: error }, 'A socket failed'));
  socket.on('close', () => {
    clearInterval(pinger);
    unsubscribe();
  });
}

/** Serves the live socket on an HTTP server. Returns the function that drops every client. */
export function serveLive(
  ctx: Context,
  { server, credentials, publicUrl }: { server: Server; credentials: Credentials; publicUrl?: URL },
): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: maxMessageBytes });

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    checkOrigin(request, publicUrl);
    if (request.url?.split('?')[0] !== livePath) throw notFound('socket');
    const identify = async (): Promise<Caller> =>
      (await authenticate(ctx, credentials, request.headers)).caller;
    const caller = await identify();
    sockets.handleUpgrade(request, stream, head, (socket) => {
      attend(ctx, socket, new LiveClient(ctx, socket, caller, identify));
    });
  }

  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    stream.on('error', () => stream.destroy());
    upgrade(request, stream, head).catch((error: unknown) =>
      refuseUpgrade(stream, toProblem(error, ctx.log)),
    );
  });

  return () => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
  };
}
