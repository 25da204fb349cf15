import { setTimeout } from 'node:timers/promises';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

/** Resolves when it is this key's turn. Unlike a refusal, that breaks no script. */
export type Pace = (key: string) => Promise<void>;

export function pace(perSecond: number): Pace {
  const counts = new RateLimiterMemory({ points: perSecond, duration: 1 });
  return async function waitTurn(key) {
    try {
      await counts.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      await setTimeout(refusal.msBeforeNext + 1);
      return waitTurn(key);
    }
  };
}
