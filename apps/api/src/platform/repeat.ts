import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Runs a chore after each pause, never two at once. Returns the function that stops it. */
export function repeat(
  log: Logger,
  pauseMs: number,
  chore: () => Promise<unknown>,
): () => Promise<void> {
  const stop = new AbortController();
  async function loop(): Promise<void> {
    let isFailing = false;
    while (await setTimeout(pauseMs, true, { signal: stop.signal }).catch(() => false)) {
      try {
        await chore();
        isFailing = false;
      } catch (error) {
        if (!isFailing) log.error({ err: error }, 'A background chore failed, and will be retried');
        isFailing = true;
      }
    }
  }
  const stopped = loop();
  return () => {
    stop.abort();
    return stopped;
  };
}
