import { setTimeout } from 'node:timers/promises';
import { createClient } from '@rumo/contract';
import type { Logger } from 'pino';
import { type EngineContext, runTurn } from './turns/run-turn.ts';

const maxTurnsAtOnce = 16;
const claimWaitSeconds = 25;
const retryMs = 1000;

export interface EngineOptions {
  apiUrl: string;
  engineToken: string;
  /** The same folder as the API's: Rumo's clones are in it. */
  dataDir: string;
  log: Logger;
}

async function work(engine: EngineContext): Promise<void> {
  const { api, log, stopping } = engine;
  const turns = new Set<Promise<unknown>>();
  let isCutOff = false;

  while (!stopping.aborted) {
    try {
      if (turns.size >= maxTurnsAtOnce) await Promise.race(turns);
      const { run } = await api('claimRun', {
        body: { waitSeconds: claimWaitSeconds },
        signal: stopping,
      });
      isCutOff = false;
      if (!run) continue;
      const turn: Promise<unknown> = runTurn(engine, run).finally(() => turns.delete(turn));
      turns.add(turn);
    } catch (error) {
      if (!isCutOff && !stopping.aborted)
        log.warn({ reason: String(error) }, 'Cannot claim work from the API; still trying');
      isCutOff = true;
      await setTimeout(retryMs, null, { signal: stopping }).catch(() => null);
    }
  }
  await Promise.all(turns);
}

/** Claims turns from the API and answers them. Returns the function that stops it, ending its turns as interrupted. */
export function startEngine({
  apiUrl,
  engineToken,
  dataDir,
  log,
}: EngineOptions): () => Promise<void> {
  const stop = new AbortController();
  const api = createClient({ origin: apiUrl, token: engineToken });
  const finished = work({ api, dataDir, log, stopping: stop.signal });
  return () => {
    stop.abort();
    return finished;
  };
}
