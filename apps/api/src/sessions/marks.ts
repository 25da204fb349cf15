import { type BodyOf, limits, type MarkedSession } from '@rumo/contract';
import { visibleProjects } from '../accounts/access.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { Prisma } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';
import { getSession, toSession, withWork } from './get-session.ts';

const recentSessions = 30;

function pinnedBy(caller: Caller): Prisma.SessionWhereInput {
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

/** What has been read stays read, in whichever order a person's tabs report it. */
export async function markSession(
  ctx: Context,
  {
    caller,
    sessionId,
    pinned,
    readSeq = 0,
  }: BodyOf<'markSession'> & { caller: Caller; sessionId: string },
): Promise<void> {
  const { lastSeq } = await getSession(ctx, { id: sessionId, project: visibleProjects(caller) });
  const others = { ...pinnedBy(caller), id: { not: sessionId } };
  if (pinned && (await ctx.db.session.count({ where: others })) >= limits.pinnedSessions) {
    throw new RumoError(
      'too_many_pins',
      `You have ${limits.pinnedSessions} pinned sessions. Unpin one first.`,
    );
  }
  await ctx.db.$executeRaw`
    INSERT INTO session_marks AS mark (user_id, session_id, pinned, read_seq)
    VALUES (${caller.id}::uuid, ${sessionId}::uuid, ${pinned ?? false}, ${Math.min(readSeq, lastSeq)})
    ON CONFLICT (user_id, session_id) DO UPDATE
    SET pinned = coalesce(${pinned ?? null}::boolean, mark.pinned), read_seq = greatest(mark.read_seq, excluded.read_seq)`;
  ctx.announce({ type: 'marks.changed', userId: caller.id });
}
