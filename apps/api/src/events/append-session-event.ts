import {
  type Actor,
  type EventBody,
  eventRules,
  type EventType,
  type SessionEvent,
} from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { isoTime } from '../platform/database/iso-time.ts';
import { assertSessionTakes } from './assert-session-takes.ts';

export type NewEvent = EventBody & {
  sessionId: string;
  actor: Actor;
  turnId?: string;
  taskId?: string | null;
};

interface Stored {
  projectId: string;
  seq: number;
  createdAt: string;
}

const activityTime = isoTime(Prisma.sql`last_activity_at`);

/** Whatever belongs to a task is work, even a message. */
function guardedAs({ type, taskId }: NewEvent): EventType {
  return taskId ? 'task.started' : type;
}

/** The guards. They come before the numbering, so a refused event uses no `seq`. */
function takes(producing: Prisma.Sql, whileClosed: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`deleted_at IS NULL AND (kind = 'criativa' OR NOT ${producing}) AND (status = 'active' OR ${whileClosed})`;
}

/** It waits for the session's lock, and gives the reason for a refusal. */
async function storeAlone(ctx: Context, event: NewEvent): Promise<Stored> {
  const { sessionId, type, actor, turnId = null, taskId = null, payload } = event;
  const { producing, whileClosed } = eventRules(guardedAs(event));
  const [stored] = await ctx.query<Stored>(Prisma.sql`
    WITH session AS (
      UPDATE sessions SET last_seq = last_seq + 1, last_activity_at = clock_timestamp()
      WHERE id = ${sessionId}::uuid AND ${takes(Prisma.sql`${producing}`, Prisma.sql`${whileClosed}`)}
      RETURNING id, project_id, last_seq, last_activity_at
    ), inserted AS (
      INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, turn_id, task_id, payload, created_at)
      SELECT id, last_seq, ${type}, ${actor.kind}, ${actor.id}, ${turnId}::uuid, ${taskId}::uuid, ${JSON.stringify(payload)}::jsonb, last_activity_at
      FROM session
    )
    SELECT project_id::text AS "projectId", last_seq AS seq, ${activityTime} AS "createdAt" FROM session`);
  if (stored) return stored;

  await assertSessionTakes(ctx, sessionId, guardedAs(event));
  // No reason stands any more: the session was reopened between the two statements.
  return storeAlone(ctx, event);
}

/**
 * One statement and one commit. It passes over a refused event, and over a session that is locked, so
 * that one session holds up no other and nothing deadlocks.
 */
async function storeTogether(ctx: Context, events: NewEvent[]): Promise<(Stored | undefined)[]> {
  // For one event, `storeAlone` is the quicker.
  if (events.length === 1) return [undefined];
  const wanted = events.map((event, place) => ({
    ...event,
    ...eventRules(guardedAs(event)),
    place,
  }));
  const rows = await ctx.query<Stored & { place: number }>(Prisma.sql`
    WITH taken AS (
      SELECT wanted.*, (last_seq + row_number() OVER (PARTITION BY id ORDER BY place))::int AS seq
      FROM jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb) AS wanted (
        place int, "sessionId" uuid, type text, actor jsonb, "turnId" uuid, "taskId" uuid, payload jsonb,
        producing boolean, "whileClosed" boolean
      ), LATERAL (
        SELECT id, last_seq FROM sessions
        WHERE id = "sessionId" AND ${takes(Prisma.sql`producing`, Prisma.sql`"whileClosed"`)}
        FOR NO KEY UPDATE SKIP LOCKED
      ) AS session
    ), session AS (
      UPDATE sessions
      SET last_seq = (SELECT max(seq) FROM taken WHERE "sessionId" = id), last_activity_at = clock_timestamp()
      WHERE id = ANY(ARRAY(SELECT "sessionId" FROM taken))
      RETURNING id, project_id, last_activity_at
    ), stored AS (
      SELECT * FROM taken JOIN session ON id = "sessionId"
    ), inserted AS (
      INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, turn_id, task_id, payload, created_at)
      SELECT id, seq, type, actor->>'kind', actor->>'id', "turnId", "taskId", payload, last_activity_at FROM stored
    )
    SELECT place, project_id::text AS "projectId", seq, ${activityTime} AS "createdAt" FROM stored`);
  return events.map((_, place) => rows.find((row) => row.place === place));
}

/** The funnel: the only code that takes a `seq` or inserts an event. Appends that wait share a commit. */
export async function appendSessionEvent(ctx: Context, given: NewEvent): Promise<SessionEvent> {
  const stored = (await ctx.together(storeTogether, given)) ?? (await storeAlone(ctx, given));
  const { sessionId, type, actor, turnId = null, taskId = null, payload } = given;
  const { projectId, seq, createdAt } = stored;
  const event = { sessionId, seq, type, actor, turnId, taskId, payload, createdAt } as SessionEvent;
  ctx.announce({ type: 'event', projectId, event });
  return event;
}
