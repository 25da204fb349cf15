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

/** One statement and one commit. The guards come before the numbering, so a refused event uses no `seq`. */
async function store(
  ctx: Context,
  events: NewEvent[],
  ifLocked: Prisma.Sql,
): Promise<(Stored | undefined)[]> {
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
        WHERE id = "sessionId" AND deleted_at IS NULL
          AND (kind = 'criativa' OR NOT producing) AND (status = 'active' OR "whileClosed")
        FOR NO KEY UPDATE ${ifLocked}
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

/** It passes over a session that is locked, so that one session holds up no other, and nothing deadlocks. */
function storeWithoutWaiting(ctx: Context, events: NewEvent[]): Promise<(Stored | undefined)[]> {
  return store(ctx, events, Prisma.sql`SKIP LOCKED`);
}

async function storeInTurn(ctx: Context, event: NewEvent): Promise<Stored> {
  for (;;) {
    const [stored] = await store(ctx, [event], Prisma.empty);
    if (stored) return stored;
    // This returns only if the session was reopened between the two statements.
    await assertSessionTakes(ctx, event.sessionId, guardedAs(event));
  }
}

/** The funnel: the only code that takes a `seq` or inserts an event. Appends that wait share a commit. */
export async function appendSessionEvent(ctx: Context, given: NewEvent): Promise<SessionEvent> {
  const stored =
    (await ctx.together(storeWithoutWaiting, given)) ?? (await storeInTurn(ctx, given));
  const { sessionId, type, actor, turnId = null, taskId = null, payload } = given;
  const { projectId, seq, createdAt } = stored;
  const event = { sessionId, seq, type, actor, turnId, taskId, payload, createdAt } as SessionEvent;
  ctx.announce({ type: 'event', projectId, event });
  return event;
}
