import type { Session } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';
import { sessionJson } from './session-json.ts';

/** A name is a label, not a fact about the work: changing it is no event and no activity. */
export async function renameSession(
  ctx: Context,
  { sessionId, name }: { sessionId: string; name: string | null },
): Promise<Session> {
  const [row] = await ctx.query<{ session: Session }>(Prisma.sql`
    UPDATE sessions AS session SET name = ${name}, name_indexed = false
    WHERE id = ${sessionId}::uuid AND deleted_at IS NULL RETURNING ${sessionJson} AS session`);
  if (!row) throw notFound('session');
  ctx.announce({ type: 'session.changed', projectId: row.session.projectId, sessionId });
  return row.session;
}
