import { type Actor, isFinished, isIdle } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { blockTask } from './block-task.ts';
import { findTasks } from './read-tasks.ts';
import { askDev, dropJobs, haltTask, queueJob, recordTaskEvent } from './record.ts';
import type { TaskState } from './task-state.ts';

// What a person can do to a task. Call these inside `changeTask` or `changeTasks`.

export function assertUnfinished(task: TaskState): void {
  if (!isFinished(task)) return;
  const next = task.status === 'merged' ? 'Add another task instead.' : 'Retry it to go on.';
  throw new RumoError('task_finished', `This task is ${task.status}. ${next}`);
}

export async function stopTask(ctx: Context, task: TaskState, actor: Actor): Promise<void> {
  if (!['queued', 'working', 'awaiting_approval'].includes(task.status)) return;
  // A merge that is stopped goes back to review, unless its check had failed.
  if (task.stage !== 'merge' || task.acceptedFailure)
    return blockTask(ctx, task, { code: 'stopped', detail: '' }, actor);
  await dropJobs(ctx, task);
  await recordTaskEvent(ctx, task, { actor, type: 'task.submitted', payload: {} });
}

export async function cancelTask(ctx: Context, task: TaskState, actor: Actor): Promise<void> {
  if (task.status === 'cancelled') return;
  assertUnfinished(task);
  await haltTask(ctx, task, actor);
  await queueJob(ctx, task, 'tidy', { actor, type: 'task.cancelled', payload: {} });
}

export async function retryTask(ctx: Context, task: TaskState, actor: Actor): Promise<void> {
  if (task.status !== 'blocked' && task.status !== 'cancelled') {
    throw new RumoError(
      'nothing_to_retry',
      'Only a task that is blocked or cancelled can be retried.',
    );
  }
  await askDev(ctx, task, { actor, type: 'task.retried', payload: { after: task.blocker } });
}

export async function wakeIdleAgents(ctx: Context, sessionId: string, actor: Actor): Promise<void> {
  for (const task of await findTasks(ctx, { sessionId, status: 'blocked' })) {
    if (isIdle(task)) await retryTask(ctx, task, actor);
  }
}
