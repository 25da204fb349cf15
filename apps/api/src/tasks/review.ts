import {
  type Actor,
  type BodyOf,
  canCheckAgain,
  canMergePastCheck,
  type EventPayload,
  isAtWork,
  type Task,
} from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { askDev, queueJob } from './record.ts';
import { assertUnfinished } from './steer.ts';
import type { TaskState } from './task-state.ts';

function assertInReview(task: TaskState): void {
  assertUnfinished(task);
  if (task.status !== 'in_review') {
    throw new RumoError(
      'not_in_review',
      `This task is ${task.status.replace('_', ' ')}, not in review. Wait until it is.`,
    );
  }
}

export async function requestChanges(
  ctx: Context,
  task: TaskState,
  actor: Actor,
  payload: EventPayload<'task.changes_requested'>,
): Promise<void> {
  assertInReview(task);
  await askDev(ctx, task, { actor, type: 'task.changes_requested', payload });
}

export async function requestCheck(ctx: Context, task: TaskState, actor: Actor): Promise<void> {
  if (task.stage === 'check' && isAtWork(task)) return;
  if (!canCheckAgain(task)) assertInReview(task);
  await queueJob(ctx, task, 'check', { actor, type: 'task.check_requested', payload: {} });
}

export function isMerging({ status, stage }: Pick<Task, 'status' | 'stage'>): boolean {
  return stage === 'merge' && isAtWork({ status });
}

/** `commit` is the one that the person saw, if they say. */
export async function requestMerge(
  ctx: Context,
  task: TaskState,
  actor: Actor,
  { commit: reviewed, pastFailingCheck }: BodyOf<'mergeTask'> = {},
): Promise<void> {
  if (task.status === 'merged' || isMerging(task)) return;
  const goesPast = pastFailingCheck === true && canMergePastCheck(task);
  if (!goesPast) assertInReview(task);
  const commit = reviewed ?? task.commit;
  if (commit === null || commit !== task.commit) {
    throw new RumoError(
      'review_outdated',
      'The task has changed since that commit. Review its diff again.',
    );
  }
  await queueJob(ctx, task, 'merge', {
    actor,
    type: 'task.merge_requested',
    payload: { commit, ...(goesPast && { pastFailingCheck }) },
  });
}
