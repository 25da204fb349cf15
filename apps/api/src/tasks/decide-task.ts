import {
  type Actor,
  type Attachment,
  type BodyOf,
  canCheckAgain,
  canMergePastCheck,
  canWorkByHand,
  type EventBody,
  type EventPayload,
  isAtWork,
  isFinished,
} from '@rumo/contract';
import { RumoError } from '../platform/errors.ts';
import { pairAnswers } from '../runs/pair-answers.ts';
import {
  decideAfterJob,
  decideAfterReview,
  decideAfterTurn,
  type JobEnding,
  type ReviewEnding,
  type TurnEnding,
} from './decide-after-run.ts';
import { isMerging, type TaskEvent, type TaskState } from './task-state.ts';

/** What a person can ask of a task. */
export type TaskRequest =
  | { type: 'message'; text: string; attachments?: Attachment[] }
  | { type: 'answer'; answers: string[] }
  | { type: 'request_changes'; review: EventPayload<'task.changes_requested'> }
  | ({ type: 'merge' } & BodyOf<'mergeTask'>)
  | { type: 'revert'; move: EventPayload<'task.reverted'> }
  /** `seenSeq` is the task's `lastSeq` when the commit was made. */
  | { type: 'by_hand'; seenSeq: number; event: EventBody<'task.edited' | 'task.restored'> }
  | { type: 'check' | 'review' | 'stop' | 'cancel' | 'retry' };

export type TaskCommand = (TaskRequest & { actor: Actor }) | TurnEnding | ReviewEnding | JobEnding;

function assertUnfinished(task: TaskState): void {
  if (!isFinished(task)) return;
  const next = task.status === 'merged' ? 'Add another task instead.' : 'Retry it to go on.';
  throw new RumoError('task_finished', `This task is ${task.status}. ${next}`);
}

function assertInReview(task: TaskState): void {
  assertUnfinished(task);
  if (task.status !== 'in_review') {
    throw new RumoError(
      'not_in_review',
      `This task is ${task.status.replace('_', ' ')}, not in review. Wait until it is.`,
    );
  }
}

export function movedOn(): RumoError {
  return new RumoError(
    'review_outdated',
    'The task has changed since that commit. Review its diff again.',
  );
}

export function assertFreeForHands(task: TaskState): void {
  if (!canWorkByHand(task)) assertInReview(task);
}

function review(task: TaskState): EventBody[] {
  if (!canCheckAgain(task)) assertInReview(task);
  const { baseCommit, commit } = task;
  if (baseCommit === null || commit === null) throw movedOn();
  return [{ type: 'task.review_requested', payload: { baseCommit, commit, thenMerge: false } }];
}

function check(task: TaskState): EventBody[] {
  if (task.stage === 'check' && isAtWork(task)) return [];
  if (!canCheckAgain(task)) assertInReview(task);
  return [{ type: 'task.check_requested', payload: {} }];
}

/** `commit` is the one that the person saw, if they say. */
function merge(
  task: TaskState,
  { commit: reviewed, pastFailingCheck, message }: BodyOf<'mergeTask'>,
): EventBody[] {
  if (task.status === 'merged' || isMerging(task)) return [];
  const goesPast = pastFailingCheck === true && canMergePastCheck(task);
  if (!goesPast) assertInReview(task);
  const commit = reviewed ?? task.commit;
  if (commit === null || commit !== task.commit) throw movedOn();
  const payload = { commit, ...(goesPast && { pastFailingCheck }), ...(message && { message }) };
  return [{ type: 'task.merge_requested', payload }];
}

/** The commit that holds a task, if it can be taken back. */
export function revertibleCommit({ status, mergeCommit, origin }: TaskState): string {
  if (status !== 'merged' || mergeCommit === null)
    throw new RumoError('not_merged', 'Only a merged task can be taken back. Cancel this one.');
  if (origin === 'conflict') {
    throw new RumoError(
      'revert_conflict',
      "This task brought in other people's commits, which cannot be taken back. Add a task that changes its result.",
    );
  }
  return mergeCommit;
}

function stop(task: TaskState): EventBody[] {
  if (task.status !== 'queued' && !isAtWork(task)) return [];
  // A merge that is stopped goes back to review, unless its check had failed.
  return task.stage === 'merge' && !task.acceptedFailure
    ? [{ type: 'task.submitted', payload: {} }]
    : [{ type: 'task.blocked', payload: { code: 'stopped', detail: '' } }];
}

function retry(task: TaskState): EventBody[] {
  if (task.status !== 'blocked' && task.status !== 'cancelled') {
    throw new RumoError(
      'nothing_to_retry',
      'Only a task that is blocked or cancelled can be retried.',
    );
  }
  return [{ type: 'task.retried', payload: { after: task.blocker } }];
}

function decideRequest(task: TaskState, request: TaskRequest): EventBody[] {
  switch (request.type) {
    case 'message':
      assertUnfinished(task);
      return [
        { type: 'message.sent', payload: { text: request.text, attachments: request.attachments } },
      ];
    case 'answer':
      assertUnfinished(task);
      return [pairAnswers(task.openQuestions, request.answers)];
    case 'request_changes':
      assertFreeForHands(task);
      return [{ type: 'task.changes_requested', payload: request.review }];
    case 'cancel':
      if (task.status === 'cancelled') return [];
      assertUnfinished(task);
      return [{ type: 'task.cancelled', payload: {} }];
    case 'check':
      return check(task);
    case 'merge':
      return merge(task, request);
    case 'review':
      return review(task);
    case 'by_hand':
      assertFreeForHands(task);
      // The evidence of a task in review goes on arriving, and changes none of its files.
      if (
        task.status === 'in_review'
          ? task.commit !== request.event.payload.from
          : task.lastSeq !== request.seenSeq
      )
        throw movedOn();
      return [request.event];
    case 'revert':
      revertibleCommit(task);
      return [{ type: 'task.reverted', payload: request.move }];
    case 'stop':
      return stop(task);
    case 'retry':
      return retry(task);
  }
}

/**
 * The events that a command causes, which are none if it asks for what is so already. A command that
 * the task's state does not allow throws the reason.
 */
export function decideTask(task: TaskState, command: TaskCommand): TaskEvent[] {
  if (command.type === 'end_turn') return decideAfterTurn(task, command);
  if (command.type === 'end_review') return decideAfterReview(task, command);
  if (command.type === 'end_job') return decideAfterJob(task, command);
  return decideRequest(task, command).map((body) => ({ ...body, actor: command.actor }));
}
