import { setTimeout } from 'node:timers/promises';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { RumoError } from '../errors.ts';

// Both kinds of limit count in this process alone, which keeps them off the database.

export interface RateLimit {
  /** Counts one, and throws if that is too many for this minute. */
  spend(key: string): Promise<void>;
  refund(key: string): Promise<unknown>;
}

/** Resolves when it is this key's turn. Unlike a refusal, that breaks no script. */
export type Pace = (key: string) => Promise<void>;

/** Counts one. If that is too many, gives the milliseconds until there is room again. */
async function count(counts: RateLimiterMemory, key: string): Promise<number | null> {
  try {
    await counts.consume(key);
    return null;
  } catch (refusal) {
    if (refusal instanceof RateLimiterRes) return refusal.msBeforeNext;
    throw refusal;
  }
}

/** With 0 there is no limit. */
export function rateLimit(perMinute: number, what: string): RateLimit {
  const counts = new RateLimiterMemory({
    points: perMinute || Number.MAX_SAFE_INTEGER,
    duration: 60,
  });
  return {
    async spend(key) {
      const waitMs = await count(counts, key);
      if (waitMs === null) return;
      const retryAfterSeconds = Math.ceil(waitMs / 1000);
      throw new RumoError(
        'rate_limited',
        `The limit is ${perMinute} ${what} a minute. Try again in ${retryAfterSeconds} seconds.`,
        { retryAfterSeconds },
      );
    },
    refund: (key) => counts.reward(key),
  };
}

export function pace(perSecond: number): Pace {
  const counts = new RateLimiterMemory({ points: perSecond, duration: 1 });
  return async function waitTurn(key) {
    const waitMs = await count(counts, key);
    if (waitMs === null) return;
    await setTimeout(waitMs + 1);
    return waitTurn(key);
  };
}
