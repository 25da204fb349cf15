import { randomUUID } from 'node:crypto';
import { type Session, type SessionKind, tagOf } from '@rumo/contract';
import { assertConnectionsExist } from '../connections/connection-rows.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';
import { sessionJson } from './session-json.ts';

interface NewSession {
  projectId: string;
  /** Required, and never defaulted: whoever opens a session must say what it is for. */
  kind: SessionKind;
  name?: string | null;
  connectionId?: string | null;
}

/** One whose hashtag is taken, or whose project has gone, is skipped. Failing would take the others with it. */
async function insertSessions(
  ctx: Context,
  sessions: (NewSession & { id: string; tag: string })[],
): Promise<(Session | undefined)[]> {
  const rows = await ctx.query<{ session: Session }>(Prisma.sql`
    INSERT INTO sessions AS session (id, tag, project_id, kind, name, connection_id, created_at, last_activity_at)
    SELECT wanted.id, tag, "projectId", kind, wanted.name,
      (SELECT id FROM connections WHERE id = "connectionId" FOR KEY SHARE), statement_timestamp(), statement_timestamp()
    FROM jsonb_to_recordset(${JSON.stringify(sessions)}::jsonb)
      AS wanted (id uuid, tag text, "projectId" uuid, kind session_kind, name text, "connectionId" uuid)
    WHERE EXISTS (SELECT FROM projects WHERE id = "projectId" FOR KEY SHARE)
    ON CONFLICT DO NOTHING RETURNING ${sessionJson} AS session`);
  return sessions.map(({ id }) => rows.find(({ session }) => session.id === id)?.session);
}

/** The only code that creates a session. It draws ids until one has a hashtag that is free. */
export async function createSession(
  ctx: Context,
  fields: NewSession,
  drawId: () => string = randomUUID,
): Promise<Session> {
  const { projectId, connectionId } = fields;
  await assertConnectionsExist(ctx, { connectionId });
  for (;;) {
    const id = drawId();
    const session = await ctx.together(insertSessions, { ...fields, id, tag: tagOf(id) });
    if (session) {
      ctx.announce({ type: 'session.changed', projectId, sessionId: id });
      return session;
    }
    if ((await ctx.db.project.count({ where: { id: projectId } })) === 0) throw notFound('project');
  }
}
