import type { Session } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';
import { sessionJson } from './session-json.ts';

interface Renaming {
  sessionId: string;
  name: string | null;
}

/** It leaves out all but one renaming of a session and, unless told to wait, a session that is locked. */
async function renameAll(
  ctx: Context,
  renamings: Renaming[],
  ifLocked = Prisma.sql`SKIP LOCKED`,
): Promise<(Session | undefined)[]> {
  const wanted = renamings.map(({ sessionId, name }, place) => ({ sessionId, name, place }));
  const rows = await ctx.query<{ place: number; session: Session }>(Prisma.sql`
    UPDATE sessions AS session SET name = wanted.name, name_indexed = false
    FROM jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb) AS wanted (place int, "sessionId" uuid, name text)
    WHERE id = "sessionId" AND id = ANY(ARRAY(
      SELECT id FROM sessions WHERE id = ANY(${wanted.map(({ sessionId }) => sessionId)}::uuid[]) AND deleted_at IS NULL
      FOR NO KEY UPDATE ${ifLocked}
    ))
    RETURNING place, ${sessionJson} AS session`);
  return wanted.map(({ place }) => rows.find((row) => row.place === place)?.session);
}

/** A name is a label, not a fact about the work: changing it is no event and no activity. */
export async function renameSession(ctx: Context, renaming: Renaming): Promise<Session> {
  const session =
    (await ctx.together(renameAll, renaming)) ??
    (await renameAll(ctx, [renaming], Prisma.empty))[0];
  if (!session) throw notFound('session');
  ctx.announce({ type: 'session.changed', projectId: session.projectId, sessionId: session.id });
  return session;
}
