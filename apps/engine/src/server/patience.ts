import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type ApiClient, type EndpointName, isProblem } from '@rumo/contract';

const patienceMs = 60_000;
const longestPauseMs = 1000;
const gitAttempts = 5;
/** A connection that has died silently never fails. */
export const answerWithinMs = 30_000;
/** These take git, or a large upload. */
const slowCalls: EndpointName[] = [
  'refreshIntegration',
  'endJob',
  'fetchSource',
  'storeLog',
  'fetchLog',
];

/** The server stayed out of reach for much longer than a lease lasts, so the work is another engine's by now. */
export class CutOffError extends Error {}

/** Tries again while the server is out of reach, until `signal` aborts. `isRefusal` tells its own "no" from that. */
async function patiently<Result>(
  attempt: () => Promise<Result>,
  {
    signal,
    isRefusal,
  }: { signal: AbortSignal; isRefusal: (error: unknown) => boolean | Promise<boolean> },
): Promise<Result> {
  let deadline: number | undefined;
  for (let pauseMs = 50; ; pauseMs = Math.min(2 * pauseMs, longestPauseMs)) {
    try {
      return await attempt();
    } catch (error) {
      if (signal.aborted || (await isRefusal(error))) throw error;
      deadline ??= performance.now() + patienceMs;
      if (performance.now() > deadline) throw new CutOffError(String(error), { cause: error });
      await sleep(pauseMs, null, { signal });
    }
  }
}

/** A call whose answer was lost is made again, so each must be safe to repeat. */
export function patientClient(api: ApiClient, signal: AbortSignal): ApiClient {
  return (name, input) => {
    const deadline = (): AbortSignal | undefined =>
      slowCalls.includes(name) ? undefined : AbortSignal.timeout(answerWithinMs);
    return patiently(() => api(name, { ...input, signal: input.signal ?? deadline() }), {
      signal,
      isRefusal: (error) =>
        input.signal?.aborted === true ||
        (error instanceof ApiError && !isProblem(error, 'database_unavailable')),
    });
  };
}

/** git does not say whether it was refused or got no answer. It was refused if it keeps failing while the server answers. */
export function patientGit(
  api: ApiClient,
  signal: AbortSignal,
  attempt: () => Promise<void>,
): Promise<void> {
  let failures = 0;
  async function isRefusal(): Promise<boolean> {
    const health = api('getHealth', { signal: AbortSignal.timeout(answerWithinMs) });
    failures = await health.then(
      () => failures + 1,
      () => 0,
    );
    return failures === gitAttempts;
  }
  return patiently(attempt, { signal, isRefusal });
}

/** For a call that has no run behind it, such as a claim. It waits for longer than the server ever holds one. */
export async function unlessSilent<Result>(
  stopping: AbortSignal,
  call: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const giveUp = new AbortController();
  const listening = addAbortListener(stopping, () => giveUp.abort());
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  try {
    return await call(giveUp.signal);
  } finally {
    listening[Symbol.dispose]();
    clearTimeout(timer);
  }
}
