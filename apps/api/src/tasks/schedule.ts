import type { SessionKey } from '../events/session-key.ts';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { lockProject, lockSession } from '../platform/database/locks.ts';
import { notFound } from '../platform/errors.ts';
import { blockTask } from './block-task.ts';
import { findTasks, getTask, type TaskKey } from './read-tasks.ts';
import { recordTaskEvent } from './record.ts';
import { holdsPlace, type TaskState } from './task-state.ts';

/** Starts the queued tasks whose dependencies are merged, in their order, while the project has places for them. */
async function startReadyTasks(ctx: Context, { projectId, sessionId }: SessionKey): Promise<void> {
  const tasks = await findTasks(ctx, {
    sessionId,
    status: { in: ['queued', 'working', 'awaiting_approval'] },
  });
  const queued = tasks.filter(({ status }) => status === 'queued');
  if (queued.length === 0) return;

  const { breakerTripped, project } = await ctx.db.session.findUniqueOrThrow({
    where: { id: sessionId },
    include: { project: true },
  });
  const unmerged = await ctx.db.task.findMany({
    where: {
      projectId,
      id: { in: queued.flatMap(({ dependsOn }) => dependsOn) },
      status: { not: 'merged' },
    },
  });
  let places = breakerTripped ? 0 : project.maxParallelTasks - tasks.filter(holdsPlace).length;
  for (const task of queued) {
    const awaited = unmerged.filter(
      ({ id, status }) =>
        task.dependsOn.includes(id) && !(status === 'cancelled' && task.skipsCancelled),
    );
    if (awaited.some(({ status }) => status === 'cancelled')) {
      await blockTask(ctx, task, { code: 'dependency_cancelled', detail: '' });
    } else if (awaited.length === 0 && places > 0) {
      places -= 1;
      await recordTaskEvent(ctx, task, { actor: rumo, type: 'task.started', payload: {} });
    }
  }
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
