import { APICallError } from '@ai-sdk/provider';
import type { Failure } from '@rumo/contract';
import { statusOf } from './failure.ts';

const patienceMs = 10 * 60_000;
const firstDelayMs = 500;
const longestDelayMs = 30_000;

const busyStatuses = new Set([408, 429, 498, 502, 503, 504, 529]);

/** A 429 that no waiting ends. Only its code tells OpenAI's from Gemini's limit for a minute. */
function isOutOfCredit(error: unknown, detail: string): boolean {
  const said = APICallError.isInstance(error) ? error.responseBody : detail;
  return /insufficient[ _](quota|balance|credit)/i.test(said ?? '');
}

/** How many tries a failure is worth. Waiting out a busy provider is free; a reply that broke off was paid for. */
function triesFor(error: unknown, { code, detail }: Failure): number {
  const status = statusOf(error);
  if (code === 'timed_out') return 2;
  if (code === 'stream_cut') return 3;
  // A server that is not listening is more often stopped than restarting.
  if (code === 'unreachable') return detail.includes('ECONNREFUSED') ? 3 : 6;
  if ((code !== 'provider_error' && code !== 'rate_limited') || isOutOfCredit(error, detail))
    return 1;
  if (status === undefined) return 3;
  if (busyStatuses.has(status)) return Infinity;
  return status >= 500 ? 6 : 1;
}

function askedDelay(error: unknown): number | undefined {
  const header = APICallError.isInstance(error) ? error.responseHeaders?.['retry-after'] : '';
  if (!header) return undefined;
  const delay = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return delay >= 0 ? delay : undefined;
}

/** For one question: given each failure in turn, says how long to wait before the next try, or `null` to give up. */
export function planRetries(): (error: unknown, failure: Failure) => number | null {
  const triesByLimit = new Map<number, number>();
  let giveUpAt: number | undefined;

  return (error, failure) => {
    giveUpAt ??= Date.now() + patienceMs;
    const asked = askedDelay(error);
    // A server that keeps asking for no wait at all is taken at its word, but only a few times.
    const limit = Math.min(triesFor(error, failure), asked === 0 ? 3 : Infinity);
    const tries = (triesByLimit.get(limit) ?? 0) + 1;
    triesByLimit.set(limit, tries);

    // Tasks that were refused together should not all come back together.
    const backoff =
      Math.min(firstDelayMs * 2 ** (tries - 1), longestDelayMs) * (1 - Math.random() / 4);
    const delay = asked === 0 ? 0 : Math.max(asked ?? 0, backoff);
    return tries < limit && Date.now() + delay <= giveUpAt ? delay : null;
  };
}
