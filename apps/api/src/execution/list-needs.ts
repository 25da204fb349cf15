import { type Need, need, type Page, type PageQuery } from '@rumo/contract';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { readPage } from '../platform/paging.ts';
import { toSession, withWork } from '../sessions/get-session.ts';
import { findTasks } from '../tasks/read-tasks.ts';

const waitingTasks = { status: { in: ['awaiting_approval', 'in_review', 'blocked'] } };

/** Across the projects in which the caller can do something about it. */
export async function listNeeds(
  ctx: Context,
  { caller, ...query }: PageQuery & { caller: Caller },
): Promise<Page<Need>> {
  const needy: Prisma.SessionWhereInput = {
    status: 'active',
    project: caller.admin
      ? {}
      : { members: { some: { userId: caller.id, role: { not: 'viewer' } } } },
    OR: [{ awaiting: { not: null } }, { breakerTripped: true }, { tasks: { some: waitingTasks } }],
  };
  const { items, nextCursor } = await readPage(
    query,
    'lastActivityAt',
    (page) =>
      ctx.db.session.findMany({
        ...page,
        where: { AND: [page.where, needy] },
        include: withWork,
      }),
    (row) => row,
  );
  const tasks = await findTasks(ctx, {
    sessionId: { in: items.map(({ id }) => id) },
    ...waitingTasks,
  });
  return {
    nextCursor,
    items: items.map((row) =>
      need.parse({
        ...row,
        session: toSession(row),
        tasks: tasks.filter(({ sessionId }) => sessionId === row.id),
      }),
    ),
  };
}
