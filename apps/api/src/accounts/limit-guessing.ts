import { limits } from '@rumo/contract';
import type { Request } from 'express';
import { rateLimit } from '../platform/http/rate-limit.ts';

/** Runs `attempt`, which checks a password of the account with this email, unless too many have failed. */
export type GuessLimit = <Result>(
  request: Request,
  email: string,
  attempt: () => Promise<Result>,
) => Promise<Result>;

/** One address runs out long before the account does, so it cannot lock the owner out. */
export function limitGuessing(): GuessLimit {
  const fromAddress = rateLimit(limits.failedSignInsInAll, 'failed sign-ins from one address');
  const forBoth = rateLimit(limits.failedSignIns, 'failed sign-ins');
  const forAccount = rateLimit(limits.failedSignInsInAll, 'failed sign-ins to one account');
  return async ({ ip = '' }, email, attempt) => {
    const counts = [
      [fromAddress, ip],
      [forBoth, `${ip} ${email}`],
      [forAccount, email],
    ] as const;
    // Each counts until it has succeeded, or a burst would all be tried before the first had failed.
    for (const [limit, key] of counts) await limit.spend(key);
    const result = await attempt();
    for (const [limit, key] of counts) await limit.refund(key);
    return result;
  };
}
