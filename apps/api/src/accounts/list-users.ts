import type { Page, PageQuery, Person, User } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { readPage } from '../platform/paging.ts';
import { toUser } from './to-user.ts';

export function listUsers(ctx: Context, query: PageQuery): Promise<Page<User>> {
  return readPage(query, (page) => ctx.db.user.findMany(page), toUser);
}

export async function listPeople(ctx: Context, query: PageQuery): Promise<Page<Person>> {
  const { items, nextCursor } = await listUsers(ctx, query);
  return { items: items.map(({ id, name, email }) => ({ id, name, email })), nextCursor };
}
