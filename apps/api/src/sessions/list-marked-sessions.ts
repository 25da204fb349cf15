import type { MarkedSession } from '@rumo/contract';
import { visibleProjects } from '../accounts/access.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { Prisma } from '../platform/database/client.ts';
import { toSession, withWork } from './get-session.ts';

const recentSessions = 30;

export function pinnedBy(caller: Caller): Prisma.SessionWhereInput {
  return { project: visibleProjects(caller), marks: { some: { userId: caller.id, pinned: true } } };
}

/** Pinned sessions, then the others, each by last activity. */
export async function listMarkedSessions(ctx: Context, caller: Caller): Promise<MarkedSession[]> {
  const find = (where: Prisma.SessionWhereInput, take?: number) =>
    ctx.db.session.findMany({
      where: { ...where, deletedAt: null },
      include: { ...withWork, marks: { where: { userId: caller.id } } },
      orderBy: [{ lastActivityAt: 'desc' }, { id: 'desc' }],
      take,
    });
  const pinned = await find(pinnedBy(caller));
  const recent = await find(
    {
      project: visibleProjects(caller),
      status: 'active',
      id: { notIn: pinned.map(({ id }) => id) },
    },
    recentSessions,
  );
  return [...pinned, ...recent].map(({ marks: [mark], ...row }) => ({
    session: toSession(row),
    pinned: mark?.pinned ?? false,
    readSeq: mark?.readSeq ?? null,
  }));
}
