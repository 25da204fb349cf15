import { type Page, type QueryOf, type SessionEvent, type Task, task } from '@rumo/contract';
import { eventJson } from '../events/event-json.ts';
import type { Context } from '../platform/context.ts';
import { Prisma, type TaskRow } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';
import { readPage } from '../platform/paging.ts';
import { sumUsageByTask } from '../runs/usage.ts';
import { createdTask, evolveTask, type TaskState, taskStateEvents } from './task-state.ts';

export const unfinished = { status: { notIn: ['merged', 'cancelled'] } };

/** Folds the tasks from the log, and keeps their order. */
export async function foldTasks(ctx: Context, rows: TaskRow[]): Promise<TaskState[]> {
  if (rows.length === 0) return [];
  const found = await ctx.db.$queryRaw<{ event: SessionEvent }[]>`
    SELECT ${eventJson} AS event FROM session_events AS event
    WHERE task_id = ANY(${rows.map(({ id }) => id)}::uuid[]) AND type = ANY(${taskStateEvents})
    ORDER BY seq`;
  return rows.flatMap(({ id, projectId }) => {
    const [first, ...later] = found.map(({ event }) => event).filter(({ taskId }) => taskId === id);
    return first?.type === 'task.created'
      ? [later.reduce(evolveTask, createdTask(projectId, first))]
      : [];
  });
}

export async function findTasks(ctx: Context, where: Prisma.TaskWhereInput): Promise<TaskState[]> {
  return foldTasks(ctx, await ctx.db.task.findMany({ where, orderBy: { number: 'asc' } }));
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
  const [found] = await findTasks(ctx, { id: taskId, projectId, sessionId });
  if (!found) throw notFound('task');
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
  { projectId, sessionId, status, ...query }: QueryOf<'listTasks'> & { projectId: string },
): Promise<Page<Task>> {
  const { items, nextCursor } = await readPage(
    query,
    (page) =>
      ctx.db.task.findMany({ ...page, where: { ...page.where, projectId, sessionId, status } }),
    (row) => row,
  );
  return { items: await showTasks(ctx, await foldTasks(ctx, items)), nextCursor };
}
