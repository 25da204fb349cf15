import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { livePath, type Problem } from '@rumo/contract';
import { type WebSocket, WebSocketServer } from 'ws';
import { authenticate, type Credentials } from '../accounts/authenticate.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/errors.ts';
import { checkOrigin } from '../platform/http/check-origin.ts';
import { toProblem } from '../platform/http/to-problem.ts';
import { repeat } from '../platform/repeat.ts';
import { LiveClient } from './live-client.ts';

const pingEveryMs = 30_000;
const maxMessageBytes = 4096;
const catchUpEveryMs = 5000;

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

/** An event goes unannounced if its process dies, or loses its connection, just as it commits. */
async function catchUp(ctx: Context, clients: LiveClient[]): Promise<void> {
  const followed = [...new Set(clients.flatMap(({ sessionIds }) => sessionIds))];
  if (followed.length === 0) return;
  const sessions = await ctx.db.$queryRaw<{ id: string; lastSeq: number }[]>`
    SELECT id, last_seq AS "lastSeq" FROM sessions WHERE id = ANY(${followed}::uuid[]) AND deleted_at IS NULL`;
  const lastSeqs = new Map(sessions.map(({ id, lastSeq }) => [id, lastSeq]));
  for (const client of clients) client.catchUp(lastSeqs);
}

export interface Live {
  /** Answers an HTTP server's request to open a socket. */
  upgrade: (request: IncomingMessage, stream: Duplex, head: Buffer) => void;
  countSockets: () => number;
  /** Drops every client, and takes no more. */
  stop: () => Promise<void>;
}

export function serveLive(
  ctx: Context,
  { credentials, publicUrl }: { credentials: Credentials; publicUrl?: URL },
): Live {
  const clients = new Set<LiveClient>();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: maxMessageBytes });

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    checkOrigin(request, publicUrl);
    if (request.url?.split('?')[0] !== livePath) throw notFound('socket');
    const identify = async (): Promise<Caller> =>
      (await authenticate(ctx, credentials, request.headers)).caller;
    const { caller, credentialId } = await authenticate(ctx, credentials, request.headers);
    await credentials.rateLimit.spend(credentialId);
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const client = new LiveClient(ctx, socket, caller, identify);
      clients.add(client);
      socket.on('close', () => clients.delete(client));
      attend(ctx, socket, client);
    });
  }

  const stopCatchingUp = repeat(ctx.log, catchUpEveryMs, () => catchUp(ctx, [...clients]));
  return {
    upgrade(request, stream, head) {
      stream.on('error', () => stream.destroy());
      upgrade(request, stream, head).catch((error: unknown) =>
        refuseUpgrade(stream, toProblem(error, ctx.log)),
      );
    },
    countSockets: () => clients.size,
    stop() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      return stopCatchingUp();
    },
  };
}
