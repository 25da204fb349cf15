import { setTimeout } from 'node:timers/promises';
import { ApiError, type ApiClient, type EndpointName, isProblem } from '@rumo/contract';

const patienceMs = 60_000;
const longestPauseMs = 1000;
/** A connection that has died silently never fails. */
const answerWithinMs = 30_000;
/** These take git, or a large upload. */
const slowCalls: EndpointName[] = ['refreshIntegration', 'endJob', 'fetchSource', 'storeLog'];

/** The server stayed out of reach for much longer than a lease lasts, so the work is another engine's by now. */
export class CutOffError extends Error {}

/** Tries again while the server is out of reach, until `signal` aborts. `isRefusal` tells its own "no" from that. */
export async function patiently<Result>(
  attempt: () => Promise<Result>,
  { signal, isRefusal }: { signal: AbortSignal; isRefusal: (error: unknown) => boolean },
): Promise<Result> {
  let deadline: number | undefined;
  for (let pauseMs = 50; ; pauseMs = Math.min(2 * pauseMs, longestPauseMs)) {
    try {
      return await attempt();
    } catch (error) {
      if (signal.aborted || isRefusal(error)) throw error;
      deadline ??= performance.now() + patienceMs;
      if (performance.now() > deadline) throw new CutOffError(String(error), { cause: error });
      await setTimeout(pauseMs, null, { signal });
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
