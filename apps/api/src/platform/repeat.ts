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
    while (await setTimeout(pauseMs, true, { signal: stop.signal }).catch(() => false)) {
      await chore().catch((error: unknown) =>
        log.error({ err: error }, 'A background chore failed'),
      );
    }
  }
  const stopped = loop();
  return () => {
    stop.abort();
    return stopped;
  };
}
