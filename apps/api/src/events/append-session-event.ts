import {
  type Actor,
  type EventBody,
  eventRules,
  type EventType,
  type SessionEvent,
} from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { assertSessionTakes } from './assert-session-takes.ts';
import { mayChangeSession } from './session-state.ts';
import { updateSessionState } from './stored-session-state.ts';

export type NewEvent = EventBody & {
  sessionId: string;
  actor: Actor;
  turnId?: string;
  taskId?: string | null;
};

/** Whatever belongs to a task is work, even a message. */
function guardedAs({ type, taskId }: NewEvent): EventType {
  return taskId ? 'task.started' : type;
}

/** One statement, in which the guards come before the numbering, so a refused event uses no `seq`. */
async function insertEvent(ctx: Context, given: NewEvent): Promise<SessionEvent> {
  const { sessionId, type, actor, turnId = null, taskId = null, payload } = given;
  const { producing, whileClosed } = eventRules(guardedAs(given));
  const [stored] = await ctx.query<{ projectId: string; seq: number; at: Date }>(Prisma.sql`
    WITH session AS (
      UPDATE sessions SET last_seq = last_seq + 1, last_activity_at = clock_timestamp()
      WHERE id = ${sessionId}::uuid AND deleted_at IS NULL
        AND (kind = 'criativa' OR NOT ${producing}) AND (status = 'active' OR ${whileClosed})
      RETURNING id, project_id, last_seq, last_activity_at
    ), inserted AS (
      INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, turn_id, task_id, payload, created_at)
      SELECT id, last_seq, ${type}, ${actor.kind}, ${actor.id}, ${turnId}::uuid, ${taskId}::uuid, ${JSON.stringify(payload)}::jsonb, last_activity_at
      FROM session
    )
    SELECT project_id::text AS "projectId", last_seq AS seq, last_activity_at AS at FROM session`);
  if (!stored) {
    await assertSessionTakes(ctx, sessionId, guardedAs(given));
    // No reason stands any more: the session was reopened between the two statements.
    return insertEvent(ctx, given);
  }

  const { projectId, seq } = stored;
  const createdAt = stored.at.toISOString();
  const event = { sessionId, seq, type, actor, turnId, taskId, payload, createdAt } as SessionEvent;
  ctx.announce({ type: 'event', projectId, event });
  return event;
}

/** The funnel: the only code that takes a `seq`, inserts an event, or changes what follows from it in the session's row. */
export function appendSessionEvent(outer: Context, given: NewEvent): Promise<SessionEvent> {
  if (!mayChangeSession(given)) return insertEvent(outer, given);
  return outer.transaction(async (ctx) => {
    const event = await insertEvent(ctx, given);
    await updateSessionState(ctx, event);
    return event;
  });
}
