import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { RumoError } from '../errors.ts';

export interface RateLimit {
  /** Counts one, and throws if that is too many for this minute. */
  spend(key: string): Promise<void>;
  refund(key: string): Promise<unknown>;
}

/** Counted in this process alone, which keeps it off the database. With 0 there is no limit. */
export function rateLimit(perMinute: number, what: string): RateLimit {
  const counts = new RateLimiterMemory({
    points: perMinute || Number.MAX_SAFE_INTEGER,
    duration: 60,
  });
  return {
    async spend(key) {
      try {
        await counts.consume(key);
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const retryAfterSeconds = Math.ceil(refusal.msBeforeNext / 1000);
        throw new RumoError(
          'rate_limited',
          `The limit is ${perMinute} ${what} a minute. Try again in ${retryAfterSeconds} seconds.`,
          { retryAfterSeconds },
        );
      }
    },
    refund: (key) => counts.reward(key),
  };
}
