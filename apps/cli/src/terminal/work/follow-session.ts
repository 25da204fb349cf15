import { addAbortListener, EventEmitter, on } from 'node:events';
import { signedOutCloseCode } from '@rumo/contract';
import { LiveConnection, type LiveMessage } from '@rumo/live';
import { WebSocket } from 'ws';
import { CommandError, UnreachableError } from '../exit-codes.ts';
import type { Server } from '../server/connect.ts';

export type News = LiveMessage | { type: 'aborted' };

const outageSeconds = 60;

/** Yields what happens in a session after `afterSeq`, each event once however often the connection drops, and `aborted` when the signal is. */
export async function* followSession(
  { origin, token, links, advice }: Server,
  { sessionId, afterSeq, signal }: { sessionId: string; afterSeq: number; signal: AbortSignal },
): AsyncGenerator<News> {
  const live = new LiveConnection({
    origin,
    openSocket: (url) => new WebSocket(url, { headers: { Authorization: `Bearer ${token()}` } }),
  });
  const emitter = new EventEmitter();
  const queue = on(emitter, 'news') as AsyncIterable<[News]>;
  const aborting = addAbortListener(signal, () => emitter.emit('news', { type: 'aborted' }));
  live.listen((message) => emitter.emit('news', message));
  live.follow(sessionId, afterSeq);
  const disconnect = live.connect();

  let lostAt: number | undefined;
  try {
    for await (const [news] of queue) {
      if (news.type === 'error') throw new CommandError('failed', news.detail);
      if (news.type === 'subscribed') lostAt = undefined;
      if (news.type === 'disconnected') {
        if (news.code === signedOutCloseCode)
          throw new CommandError('notReady', `The token no longer works. ${advice.refused}`);
        lostAt ??= Date.now();
        if (Date.now() - lostAt > outageSeconds * 1000) {
          throw new UnreachableError(
            `There has been no WebSocket to ${origin} for ${outageSeconds} seconds. The agent may still be at work: ${links.session(sessionId)}`,
          );
        }
      }
      yield news;
    }
  } finally {
    disconnect();
    aborting[Symbol.dispose]();
  }
}
