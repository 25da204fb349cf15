import { randomUUID } from 'node:crypto';
import { type Session, type SessionKind, tagOf } from '@rumo/contract';
import { assertConnectionsExist } from '../connections/connection-rows.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { sessionJson } from './session-json.ts';

interface NewSession {
  projectId: string;
  /** Required, and never defaulted: whoever opens a session must say what it is for. */
  kind: SessionKind;
  name?: string | null;
  connectionId?: string | null;
}

/** The only code that creates a session. It draws ids until one has a hashtag that is free. */
export async function createSession(
  ctx: Context,
  { projectId, kind, name = null, connectionId = null }: NewSession,
  drawId: () => string = randomUUID,
): Promise<Session> {
  await assertConnectionsExist(ctx, { connectionId });
  for (;;) {
    const id = drawId();
    const [row] = await ctx.query<{ session: Session }>(Prisma.sql`
      INSERT INTO sessions AS session (id, tag, project_id, kind, name, connection_id, created_at, last_activity_at)
      VALUES (${id}::uuid, ${tagOf(id)}, ${projectId}::uuid, ${kind}::session_kind, ${name}, ${connectionId}::uuid, statement_timestamp(), statement_timestamp())
      ON CONFLICT DO NOTHING RETURNING ${sessionJson} AS session`);
    if (!row) continue;
    ctx.announce({ type: 'session.changed', projectId, sessionId: id });
    return row.session;
  }
}
