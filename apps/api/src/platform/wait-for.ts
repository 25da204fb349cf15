import { addAbortListener } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Change } from './bus.ts';
import type { Context } from './context.ts';

/** Word from another API process can be lost, so a wait looks this often anyway. */
const lookAgainMs = 2000;

/** The first thing that `look` finds, or `null` when the time is up, the caller has gone or the server is stopping. */
export async function waitFor<Found>(
  ctx: Context,
  { wakeOn, seconds, signal }: { wakeOn: Change['type']; seconds: number; signal: AbortSignal },
  look: () => Promise<Found | null>,
): Promise<Found | null> {
  const deadline = Date.now() + seconds * 1000;
  do {
    // Listening starts before looking, so that a change between the two is not slept through.
    const woken = new AbortController();
    const unsubscribe = ctx.subscribe((change) => change.type === wakeOn && woken.abort());
    const listening = addAbortListener(ctx.stopping, () => woken.abort());
    try {
      const found = await look();
      if (found) return found;
      const pauseMs = Math.max(0, Math.min(lookAgainMs, deadline - Date.now()));
      await setTimeout(pauseMs, null, { signal: woken.signal, ref: false }).catch(() => null);
    } finally {
      unsubscribe();
      listening[Symbol.dispose]();
    }
  } while (Date.now() < deadline && !signal.aborted && !ctx.stopping.aborted);
  return null;
}
