import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { lockProject, lockSession } from '../platform/database/locks.ts';
import { notFound } from '../platform/errors.ts';
import { approveAllowedRequests } from './allow-always.ts';
import { findTasks, getTask, type TaskKey, unfinished } from './read-tasks.ts';
import { recordTaskEvents } from './record.ts';
import { schedule } from './schedule.ts';
import type { TaskState } from './task-state.ts';

async function startReadyTasks(ctx: Context, { projectId, sessionId }: SessionKey): Promise<void> {
  // Most changes leave nothing waiting, and need not fold every task to learn that.
  const waiting = { sessionId, status: { in: ['queued', 'blocked'] } };
  if ((await ctx.db.task.count({ where: waiting })) === 0) return;

  const tasks = await findTasks(ctx, { sessionId, ...unfinished });
  const dependencies = await ctx.db.task.findMany({
    where: { projectId, id: { in: tasks.flatMap(({ dependsOn }) => dependsOn) } },
  });
  const { breakerTripped, project } = await ctx.db.session.findUniqueOrThrow({
    where: { id: sessionId },
    include: { project: true },
  });
  const { maxParallelTasks } = project;
  for (const { task, events } of schedule({
    tasks,
    dependencies,
    maxParallelTasks,
    breakerTripped,
  }))
    await recordTaskEvents(ctx, task, events);
}

/** Every change to a session's tasks goes through here: under its locks, and followed by whatever it lets start. */
export function changeTasks<Result>(
  outer: Context,
  key: SessionKey,
  change: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  return outer.transaction(async (ctx) => {
    await lockProject(ctx, key.projectId);
    await lockSession(ctx, key.sessionId);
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
  const row = await outer.db.task.findUnique({ where: { id: taskId, projectId, sessionId } });
  if (!row) throw notFound('task');
  return changeTasks(outer, row, async (ctx) => change(ctx, await getTask(ctx, key)));
}
