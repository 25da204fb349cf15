import type { TaskStatus } from '@rumo/contract';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { lockProjectAndSession } from '../platform/database/locks.ts';
import { notFound } from '../platform/errors.ts';
import { approveAllowedRequests } from './allow-always.ts';
import { findTasks, getTask, type TaskKey } from './read-tasks.ts';
import { recordTaskEvents } from './record.ts';
import { type Board, schedule } from './schedule.ts';
import type { TaskState } from './task-state.ts';

/** A task in review neither waits to start nor holds a place. */
const scheduled: TaskStatus[] = ['queued', 'blocked', 'working', 'awaiting_approval'];

async function startReadyTasks(ctx: Context, { projectId, sessionId }: SessionKey): Promise<void> {
  // Most changes leave nothing waiting, and need not fold every task to learn that.
  const [room] = await ctx.query<Pick<Board, 'maxParallelTasks' | 'breakerTripped'>>(Prisma.sql`
    SELECT max_parallel_tasks AS "maxParallelTasks", breaker_tripped AS "breakerTripped"
    FROM sessions JOIN projects ON projects.id = project_id
    WHERE sessions.id = ${sessionId}::uuid
      AND EXISTS (SELECT FROM tasks WHERE session_id = sessions.id AND status IN ('queued', 'blocked'))`);
  if (!room) return;

  const tasks = await findTasks(ctx, { sessionIds: [sessionId], statuses: scheduled });
  const ids = tasks.flatMap(({ dependsOn }) => dependsOn);
  const dependencies =
    ids.length > 0 ? await ctx.db.task.findMany({ where: { projectId, id: { in: ids } } }) : [];
  for (const { task, events } of schedule({ ...room, tasks, dependencies }))
    await recordTaskEvents(ctx, task, events);
}

/** Every change to a session's tasks goes through here: under its locks, and followed by whatever it lets start. */
export function changeTasks<Result>(
  outer: Context,
  key: SessionKey,
  change: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  return outer.transaction(async (ctx) => {
    await lockProjectAndSession(ctx, key);
    const result = await change(ctx);
    await approveAllowedRequests(ctx, key);
    await startReadyTasks(ctx, key);
    ctx.announce({ type: 'run.claimable' });
    return result;
  });
}

export async function changeTask<Result>(
  outer: Context,
  key: TaskKey,
  change: (ctx: Context, task: TaskState) => Promise<Result>,
): Promise<Result> {
  const { projectId, sessionId, taskId } = key;
  const sessionKey = sessionId
    ? { projectId, sessionId }
    : await outer.db.task.findUnique({ where: { id: taskId, projectId } });
  if (!sessionKey) throw notFound('task');
  return changeTasks(outer, sessionKey, async (ctx) => change(ctx, await getTask(ctx, key)));
}
