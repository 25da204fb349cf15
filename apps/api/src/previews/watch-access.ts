import { addAbortListener } from 'node:events';
import type { Writable } from 'node:stream';
import type { Context } from '../platform/context.ts';

/** A sign-in can expire with nothing to announce it. */
const checkEveryMs = 30_000;

/** Hangs up on a WebSocket, or an answer that goes on and on, once `check` rejects or the server stops. */
export function watchAccess(ctx: Context, visitor: Writable, check: () => Promise<unknown>): void {
  if (visitor.destroyed) return;
  const hangUp = (): void => void visitor.destroy();
  const checkAgain = (): void => void check().catch(hangUp);
  const timer = setInterval(checkAgain, checkEveryMs);
  const stopping = addAbortListener(ctx.stopping, hangUp);
  const unsubscribe = ctx.subscribe(({ type }) => {
    if (type === 'access.changed' || type === 'changes.missed') checkAgain();
  });
  visitor.once('close', () => {
    clearInterval(timer);
    stopping[Symbol.dispose]();
    unsubscribe();
  });
}
