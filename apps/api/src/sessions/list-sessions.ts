import type { Page, QueryOf, Session } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { Prisma } from '../platform/database/client.ts';
import { readPage } from '../platform/paging.ts';
import { toSession, withWork } from './get-session.ts';

export function listSessions(
  ctx: Context,
  options: QueryOf<'listSessions'> & {
    among: Prisma.SessionWhereInput;
    by: 'createdAt' | 'lastActivityAt';
  },
): Promise<Page<Session>> {
  const { among, by, kind, status } = options;
  return readPage(
    options,
    by,
    (page) =>
      ctx.db.session.findMany({
        ...page,
        where: { ...page.where, ...among, kind, status, deletedAt: null },
        include: withWork,
      }),
    toSession,
  );
}
