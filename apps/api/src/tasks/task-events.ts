import type { EventType, SessionEvent } from '@rumo/contract';
import { eventJson } from '../events/event-json.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { createdTask, evolveTask, type TaskState, taskStateEvents } from './task-state.ts';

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

/** The task as it was just after the event `seq`. */
export async function readTaskAsOf(ctx: Context, task: TaskState, seq: number): Promise<TaskState> {
  const [first, ...later] = await listTaskEvents(ctx, task.id, taskStateEvents);
  if (first?.type !== 'task.created') return task;
  return later
    .filter((event) => event.seq <= seq)
    .reduce(evolveTask, createdTask(task.projectId, first));
}
