import {
  type Page,
  type QueryOf,
  type SessionEvent,
  type Task,
  task,
  type TaskStatus,
  taskStatus,
} from '@rumo/contract';
import { eventJson } from '../events/event-json.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';
import { readPage } from '../platform/paging.ts';
import { sumUsageByTask } from '../runs/usage.ts';
import { createdTask, evolveTask, type TaskState, taskStateEvents } from './task-state.ts';

export const unfinished = taskStatus.exclude(['merged', 'cancelled']).options;

interface TaskFilter {
  ids?: string[];
  projectId?: string;
  sessionIds?: string[];
  workstreamId?: string;
  statuses?: TaskStatus[];
}

function toCondition({
  ids,
  projectId,
  sessionIds,
  workstreamId,
  statuses,
}: TaskFilter): Prisma.Sql {
  const conditions = [
    ids && Prisma.sql`id = ANY(${ids}::uuid[])`,
    projectId && Prisma.sql`project_id = ${projectId}::uuid`,
    sessionIds && Prisma.sql`session_id = ANY(${sessionIds}::uuid[])`,
    workstreamId && Prisma.sql`workstream_id = ${workstreamId}::uuid`,
    statuses && Prisma.sql`status = ANY(${statuses}::text[])`,
  ];
  return Prisma.join(conditions.filter(Boolean), ' AND ');
}

/** Folds the tasks from the log, in the order of their numbers. */
export async function findTasks(ctx: Context, filter: TaskFilter): Promise<TaskState[]> {
  const rows = await ctx.query<{ projectId: string; events: SessionEvent[] }>(Prisma.sql`
    SELECT project_id::text AS "projectId", (
      SELECT coalesce(json_agg(${eventJson} ORDER BY seq), '[]') FROM session_events AS event
      WHERE task_id = tasks.id AND type = ANY(${taskStateEvents}::text[])
    ) AS events
    FROM tasks WHERE ${toCondition(filter)} ORDER BY number`);
  return rows.flatMap(({ projectId, events: [first, ...later] }) =>
    first?.type === 'task.created' ? [later.reduce(evolveTask, createdTask(projectId, first))] : [],
  );
}

export interface TaskKey {
  projectId: string;
  taskId: string;
  sessionId?: string;
}

export async function getTask(
  ctx: Context,
  { projectId, sessionId, taskId }: TaskKey,
): Promise<TaskState> {
  const [found] = await findTasks(ctx, { ids: [taskId], projectId });
  if (!found || (sessionId && found.sessionId !== sessionId)) throw notFound('task');
  return found;
}

/** As the API shows them. */
export async function showTasks(ctx: Context, states: TaskState[]): Promise<Task[]> {
  const usageOf = await sumUsageByTask(
    ctx,
    states.map(({ id }) => id),
  );
  const rows = await ctx.db.task.findMany({
    where: { id: { in: states.map(({ id }) => id) } },
    include: { runs: true },
  });
  return states.map((state) => {
    const { connectionId = null, runs = [] } = rows.find(({ id }) => id === state.id) ?? {};
    const isUnclaimed = runs.length > 0 && runs.every(({ fencingToken }) => fencingToken === null);
    const waitsForEngine = state.status === 'working' && isUnclaimed;
    return task.parse({ ...state, usage: usageOf(state.id), connectionId, waitsForEngine });
  });
}

export async function showTask(ctx: Context, key: TaskKey): Promise<Task> {
  const [shown] = await showTasks(ctx, [await getTask(ctx, key)]);
  if (!shown) throw notFound('task');
  return shown;
}

export async function listTasks(
  ctx: Context,
  {
    projectId,
    sessionId,
    workstreamId,
    status,
    ...query
  }: QueryOf<'listTasks'> & { projectId: string },
): Promise<Page<Task>> {
  const { items, nextCursor } = await readPage(
    query,
    (page) =>
      ctx.db.task.findMany({
        ...page,
        where: { ...page.where, projectId, sessionId, workstreamId, status },
      }),
    (row) => row.id,
  );
  const tasks = await findTasks(ctx, { ids: items });
  const inPageOrder = tasks.toSorted((a, b) => items.indexOf(a.id) - items.indexOf(b.id));
  return { items: await showTasks(ctx, inPageOrder), nextCursor };
}
