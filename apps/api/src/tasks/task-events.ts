import type { EventType, SessionEvent } from '@rumo/contract';
import { eventJson } from '../events/event-json.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';

/** A task's events of these types, oldest first. */
export async function listTaskEvents(
  ctx: Context,
  taskId: string,
  types: EventType[],
): Promise<SessionEvent[]> {
  const rows = await ctx.query<{ event: SessionEvent }>(Prisma.sql`
    SELECT ${eventJson} AS event FROM session_events AS event
    WHERE task_id = ${taskId}::uuid AND type = ANY(${types}::text[]) ORDER BY seq`);
  return rows.map(({ event }) => event);
}
