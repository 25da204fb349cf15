import type { Session } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { toSession, withWork } from './get-session.ts';

/** A name is a label, not a fact about the work: changing it is no event and no activity. */
export async function renameSession(
  ctx: Context,
  { sessionId, name }: { sessionId: string; name: string | null },
): Promise<Session> {
  const row = await ctx.db.session.update({
    where: { id: sessionId, deletedAt: null },
    data: { name, nameIndexed: false },
    include: withWork,
  });
  ctx.announce({ type: 'session.changed', projectId: row.projectId, sessionId });
  return toSession(row);
}
