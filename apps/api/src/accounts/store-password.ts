import type { Context } from '../platform/context.ts';

/** better-auth keeps a password as a link to a provider of this name. */
export const passwordProvider = 'credential';

export async function storePassword(ctx: Context, userId: string, hashed: string): Promise<void> {
  const key = { providerId: passwordProvider, userId };
  await ctx.db.authAccount.upsert({
    where: { providerId_userId: key },
    create: { ...key, accountId: userId, password: hashed },
    update: { password: hashed },
  });
}
