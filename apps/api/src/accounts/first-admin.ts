import type { BodyOf, User } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { RumoError } from '../platform/errors.ts';
import { digestOf, randomToken } from '../platform/secrets.ts';
import { createUser } from './create-user.ts';

const identifier = 'first-admin';
const linkLifeMs = 7 * 24 * 60 * 60_000;

export async function hasAdmin(ctx: Context): Promise<boolean> {
  return (await ctx.db.user.count({ where: { admin: true, disabled: false } })) > 0;
}

/** The token for a link that creates the first admin, replacing any earlier one; `null` once there is one. */
export async function issueSetupToken(ctx: Context): Promise<string | null> {
  await ctx.db.authVerification.deleteMany({ where: { identifier } });
  if (await hasAdmin(ctx)) return null;

  const token = randomToken();
  await ctx.db.authVerification.create({
    data: { identifier, value: digestOf(token), expiresAt: new Date(Date.now() + linkLifeMs) },
  });
  return token;
}

export function createFirstAdmin(
  outer: Context,
  { token, ...account }: BodyOf<'completeSetup'>,
): Promise<User> {
  return outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const { count } = await ctx.db.authVerification.deleteMany({
      where: { identifier, value: digestOf(token), expiresAt: { gt: new Date() } },
    });
    if (count === 0 || (await hasAdmin(ctx))) {
      throw new RumoError(
        'setup_link_invalid',
        'This link has been used or replaced. Sign in, or restart Rumo and open the link that it prints.',
      );
    }
    return createUser(ctx, { ...account, admin: true });
  });
}
