import type { ApiToken, Page, PageQuery, ResponseOf } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { ApiTokenRow } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';
import { readPage } from '../platform/paging.ts';
import { digestOf, randomToken } from '../platform/secrets.ts';

function toApiToken({ id, name, createdAt }: ApiTokenRow): ApiToken {
  return { id, name, createdAt: createdAt.toISOString() };
}

export function listTokens(
  ctx: Context,
  { userId, ...query }: PageQuery & { userId: string },
): Promise<Page<ApiToken>> {
  return readPage(
    query,
    (page) => ctx.db.apiToken.findMany({ ...page, where: { ...page.where, userId } }),
    toApiToken,
  );
}

export async function createToken(
  ctx: Context,
  { userId, name }: { userId: string; name: string },
): Promise<ResponseOf<'createToken'>> {
  if (!(await ctx.db.user.findUnique({ where: { id: userId } }))) throw notFound('account');
  const token = `rumo_${randomToken()}`;
  const row = await ctx.db.apiToken.create({ data: { userId, name, digest: digestOf(token) } });
  return { ...toApiToken(row), token };
}

export async function deleteToken(
  ctx: Context,
  { userId, tokenId }: { userId: string; tokenId: string },
): Promise<void> {
  const { count } = await ctx.db.apiToken.deleteMany({ where: { id: tokenId, userId } });
  if (count === 0) throw notFound('token');
  ctx.announce({ type: 'access.changed', userId });
}
