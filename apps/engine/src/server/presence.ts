import { setTimeout } from 'node:timers/promises';
import { type ApiClient, type EngineReport, isProblem } from '@rumo/contract';
import type { Logger } from 'pino';

const retryMs = 1000;
const answerWithinMs = 5000;

function reasonOf(error: unknown): string {
  if (isProblem(error, 'unauthenticated'))
    return 'The server refuses this engine. Start both with the same RUMO_ENGINE_TOKEN, or with the same data folder.';
  // All that a failed fetch itself says is "fetch failed".
  return String(error instanceof Error && error.cause instanceof Error ? error.cause : error);
}

interface Reporting {
  api: ApiClient;
  engineId: string;
  describe: () => Promise<EngineReport>;
  log: Logger;
  stopping: AbortSignal;
}

interface Presence {
  /** From the server's first answer. It is `null` if the engine stopped before there was one. */
  joined: Promise<{ sharesFolder: boolean } | null>;
  /** Call this once the engine has ended its work. */
  leave: () => Promise<void>;
}

/** Tells the server again and again that this engine is there, and at last that it is not. */
export function announceEngine({ api, engineId, describe, log, stopping }: Reporting): Presence {
  const params = { engineId };
  let isCutOff = false;
  const pause = (ms: number): Promise<unknown> =>
    setTimeout(ms, null, { signal: stopping }).catch(() => null);

  async function report(): Promise<{ sharesFolder: boolean; againInMs: number } | null> {
    while (!stopping.aborted) {
      try {
        const body = await describe();
        const answer = await api('reportEngine', {
          params,
          body,
          signal: AbortSignal.timeout(answerWithinMs),
        });
        if (isCutOff) log.info('Reached the API');
        isCutOff = false;
        return answer;
      } catch (error) {
        if (!isCutOff && !stopping.aborted)
          log.warn({ reason: reasonOf(error) }, 'Cannot claim work from the API; still trying');
        isCutOff = true;
        await pause(retryMs);
      }
    }
    return null;
  }

  const joined = report();
  async function keepReporting(): Promise<void> {
    for (let answer = await joined; answer; answer = await report()) await pause(answer.againInMs);
  }
  const reporting = keepReporting();

  return {
    joined,
    async leave() {
      await reporting;
      // If this does not arrive, the server notices the silence.
      if (!isCutOff)
        await api('removeEngine', { params, signal: AbortSignal.timeout(retryMs) }).catch(() => {});
    },
  };
}
