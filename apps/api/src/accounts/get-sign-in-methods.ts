import type { ResponseOf } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/errors.ts';
import { providerIdOf } from './oidc/provider.ts';

export async function getSignInMethods(
  ctx: Context,
  { userId }: { userId: string },
): Promise<ResponseOf<'getSignInMethods'>> {
  const user = await ctx.db.user.findUnique({
    where: { id: userId },
    include: { authAccounts: true },
  });
  if (!user) throw notFound('account');
  const provider = await ctx.db.oidcProvider.findFirst();
  const isLinked =
    provider && user.authAccounts.some(({ providerId }) => providerId === providerIdOf(provider));
  return {
    hasPassword: user.authAccounts.some(({ password }) => password !== null),
    linkedTo: isLinked ? provider.name : null,
  };
}
