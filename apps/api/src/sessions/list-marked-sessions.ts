import type { MarkedSession, Session } from '@rumo/contract';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { findSessions } from './get-session.ts';
import { listSessions } from './list-sessions.ts';

const recentSessions = 30;

function byActivity(a: Session, b: Session): number {
  return (b.lastActivityAt + b.id).localeCompare(a.lastActivityAt + a.id);
}

/** Pinned sessions, then the others, each by last activity. */
export async function listMarkedSessions(ctx: Context, caller: Caller): Promise<MarkedSession[]> {
  const userId = caller.id;
  const pins = await ctx.db.sessionMark.findMany({ where: { userId, pinned: true } });
  const ids = pins.map(({ sessionId }) => sessionId);
  const pinned = await findSessions(ctx, { ids, visibleTo: caller });

  const { items } = await listSessions(ctx, {
    caller,
    status: 'active',
    by: 'lastActivityAt',
    limit: recentSessions + pinned.length,
  });
  const recent = items.filter(({ id }) => !ids.includes(id)).slice(0, recentSessions);
  const others = await ctx.db.sessionMark.findMany({
    where: { userId, sessionId: { in: recent.map(({ id }) => id) } },
  });

  const marks = new Map([...pins, ...others].map((mark) => [mark.sessionId, mark]));
  return [...pinned.toSorted(byActivity), ...recent].map((session) => ({
    session,
    pinned: marks.get(session.id)?.pinned ?? false,
    readSeq: marks.get(session.id)?.readSeq ?? null,
  }));
}
