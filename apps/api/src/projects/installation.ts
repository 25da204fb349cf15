import type { BodyOf, Installation } from '@rumo/contract';
import type { Context } from '../platform/context.ts';

export async function getInstallation(ctx: Context): Promise<Installation> {
  const { ownTokensOnly = true } = (await ctx.db.installation.findFirst()) ?? {};
  return { ownTokensOnly: ownTokensOnly === true, isUndecided: ownTokensOnly === null };
}

export async function updateInstallation(
  ctx: Context,
  settings: BodyOf<'updateInstallation'>,
): Promise<Installation> {
  await ctx.db.installation.upsert({
    where: { id: true },
    create: { id: true, ...settings },
    update: settings,
  });
  return getInstallation(ctx);
}
