import { type Actor, type EventBody, eventRules, type SessionEvent } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { assertSessionTakes } from './assert-session-takes.ts';
import { eventJson } from './event-json.ts';

export type NewEvent = EventBody & {
  sessionId: string;
  actor: Actor;
  turnId?: string;
  taskId?: string | null;
};

/**
 * The funnel: the only code that takes a `seq` or inserts an event. It is one statement, whose guards
 * are the WHERE of the increment, so a refused event uses no `seq`.
 */
export async function appendSessionEvent(ctx: Context, event: NewEvent): Promise<SessionEvent> {
  const { sessionId, type, payload, actor, turnId = null, taskId = null } = event;
  // Whatever belongs to a task is work, even a message.
  const guardedAs = taskId === null ? type : 'task.started';
  const { producing, whileClosed } = eventRules(guardedAs);

  const [row] = await ctx.db.$queryRaw<{ projectId: string; event: SessionEvent }[]>`
    WITH session AS (
      UPDATE sessions SET last_seq = last_seq + 1, last_activity_at = clock_timestamp()
      WHERE id = ${sessionId}::uuid AND deleted_at IS NULL
        AND (kind = 'criativa' OR NOT ${producing})
        AND (status = 'active' OR ${whileClosed})
      RETURNING id, project_id, last_seq, last_activity_at
    )
    INSERT INTO session_events AS event (session_id, seq, type, actor_kind, actor_id, turn_id, task_id, payload, created_at)
    SELECT id, last_seq, ${type}, ${actor.kind}, ${actor.id}, ${turnId}::uuid, ${taskId}::uuid, ${JSON.stringify(payload)}::jsonb, last_activity_at
    FROM session
    RETURNING (SELECT project_id FROM session) AS "projectId", ${eventJson} AS event`;

  if (!row) {
    await assertSessionTakes(ctx, sessionId, guardedAs);
    // No reason stands any more: the session was reopened between the two statements.
    return appendSessionEvent(ctx, event);
  }
  ctx.announce({ type: 'event', ...row });
  return row.event;
}
