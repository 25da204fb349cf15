import { limits } from '@rumo/contract';
import type { Request } from 'express';
import { rateLimit } from '../platform/http/rate-limit.ts';

/** Runs `attempt`, which checks a password of the account with this email, unless too many have failed. */
export type GuessLimit = <Result>(
  request: Request,
  email: string,
  attempt: () => Promise<Result>,
) => Promise<Result>;

export function limitGuessing(): GuessLimit {
  const fromAddress = rateLimit(
    limits.failedSignInsFromAddress,
    'failed sign-ins from one address',
  );
  const forAccount = rateLimit(limits.failedSignInsForAccount, 'failed sign-ins to one account');
  return async ({ ip = '' }, email, attempt) => {
    // Each counts until it has succeeded, or a burst would all be tried before the first had failed.
    await fromAddress.spend(ip);
    await forAccount.spend(email);
    const result = await attempt();
    await Promise.all([fromAddress.refund(ip), forAccount.refund(email)]);
    return result;
  };
}
