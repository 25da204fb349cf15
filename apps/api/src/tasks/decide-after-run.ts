import type { Blocker, EventPayload, JobResult } from '@rumo/contract';
import { rumo } from '../platform/caller.ts';
import type { TaskEvent, TaskState } from './task-state.ts';

// The half of `decideTask` in which Rumo moves a task on by itself.

export interface TurnEnding extends EventPayload<'turn.ended'> {
  type: 'end_turn';
  /** Whether another turn is queued behind this one. */
  hasMoreToAnswer: boolean;
  /** Whether the agent asked questions in this very turn. */
  hasAsked: boolean;
  /** The commit message that the agent's last reply proposes. */
  message?: string;
}

export interface ReviewEnding extends Pick<EventPayload<'turn.ended'>, 'outcome'> {
  type: 'end_review';
  /** The project's setting. */
  autoMerge: boolean;
}

/** What Rumo has read from a change that passed the project's check. */
export interface ChangeFacts {
  testFiles: string[];
  /** It has a flag, in a project where that holds an automatic merge. */
  isHeldByFlag: boolean;
}

export interface JobEnding {
  type: 'end_job';
  result: JobResult;
  facts?: ChangeFacts;
  /** The project's settings. */
  autoMerge: boolean;
  autoReview?: boolean;
  /** What the task's agent last said. */
  lastReply?: string;
}

type Result<Outcome> = Extract<JobResult, { outcome: Outcome }>;

/** Something that ends the server in every turn of a task must not be tried for ever. */
const maxInterruptions = 3;
/** For the agent, which may now be on another engine. */
const afterInterruption =
  'So look at the files before you repeat a step: one whose result you did not see may have taken effect. Large new files, and those that git ignores, may be gone.';
const maxReturnedChecks = 3;

function blocked(blocker: Blocker): TaskEvent {
  return { actor: rumo, type: 'task.blocked', payload: blocker };
}

function stepAfterTurn(
  task: TaskState,
  { outcome, failure, hasMoreToAnswer, hasAsked }: TurnEnding,
): TaskEvent[] {
  if (outcome === 'failed') return [blocked(failure ?? { code: 'internal_error', detail: '' })];
  if (outcome === 'completed') {
    if (hasMoreToAnswer) return [];
    // A message that was sent as the agent asked gets a turn of its own, and the work goes on from that.
    if (hasAsked && task.openQuestions.length > 0) {
      const detail = task.openQuestions.map(({ question }) => question).join('\n');
      return [blocked({ code: 'question', detail })];
    }
    return [{ actor: rumo, type: 'task.check_requested', payload: {} }];
  }
  const blocker = { code: outcome, detail: '' };
  if (outcome === 'stopped' || task.interruptions >= maxInterruptions) return [blocked(blocker)];
  const after = { ...blocker, detail: afterInterruption };
  return [{ actor: rumo, type: 'task.retried', payload: { after } }];
}

export function decideAfterTurn(task: TaskState, ending: TurnEnding): TaskEvent[] {
  const { message } = ending;
  const next = stepAfterTurn(task, ending);
  if (message === undefined || message === task.message || task.isMessageEdited) return next;
  return [{ actor: rumo, type: 'task.described', payload: { message } }, ...next];
}

function requestMerge(commit: string): TaskEvent {
  return { actor: rumo, type: 'task.merge_requested', payload: { commit } };
}

function submit(
  task: TaskState,
  { isUntouched }: Result<'passed'>,
  { facts, autoMerge, autoReview }: JobEnding,
): TaskEvent[] {
  const events: TaskEvent[] = [{ actor: rumo, type: 'task.submitted', payload: {} }];
  const { baseCommit, commit, check } = task;
  if (baseCommit === null || commit === null) return events;
  const change = { baseCommit, commit };
  if (facts?.testFiles.length)
    events.push({
      actor: rumo,
      type: 'task.tests_requested',
      payload: { ...change, files: facts.testFiles },
    });

  // A person who asks for a check, or edits a file, has asked neither for the merge nor to pay for a review.
  const isWithPerson = task.checksAgain || task.isByHand;
  // Asking the Reviewer until it agrees would be no review.
  const isHeld =
    isUntouched || isWithPerson || facts?.isHeldByFlag === true || task.rejectedCommit === commit;
  const thenMerge = autoMerge && check?.exitCode === 0 && !isHeld;
  if (autoReview && !isWithPerson)
    return [
      ...events,
      { actor: rumo, type: 'task.review_requested', payload: { ...change, thenMerge } },
    ];
  return thenMerge ? [...events, requestMerge(commit)] : events;
}

export function decideAfterReview(
  { status, baseCommit, commit, review, rejectedCommit }: TaskState,
  { outcome, autoMerge }: ReviewEnding,
): TaskEvent[] {
  if (status !== 'in_review' || !review || baseCommit === null || commit === null) return [];
  const { meetsAll, tries } = review;
  const thenMerge = review.thenMerge && rejectedCommit !== commit;
  if (outcome === 'interrupted' && tries <= maxInterruptions)
    return [
      { actor: rumo, type: 'task.review_requested', payload: { baseCommit, commit, thenMerge } },
    ];
  return outcome === 'completed' && thenMerge && meetsAll && autoMerge
    ? [requestMerge(commit)]
    : [];
}

function afterTests({ testsRequested }: TaskState, { tests }: Result<'tried'>): TaskEvent[] {
  if (!testsRequested) return [];
  const { commit, files } = testsRequested;
  return [{ actor: rumo, type: 'task.tests_tried', payload: { ...tests, commit, files } }];
}

function sendBack(
  { check, returnedLogId, checksAgain, failedChecks, hasStarted, isByHand }: TaskState,
  { reason, detail, baseFails, logPath }: Result<'returned'>,
  lastReply: string | undefined,
): TaskEvent {
  const isBaseAtFault = reason === 'check_failed' && check?.baseFails && !check.newFailures?.length;
  const why = { detail, ...(isBaseAtFault && { isBaseAtFault }) };
  // The agent has seen this very failure, and has answered by changing nothing. Asking again would not help.
  if (reason === 'check_failed' && check?.logId === returnedLogId)
    return blocked({ code: reason, ...why, reply: lastReply });
  // Asking for a check or a delivery, or editing a file, is not asking to spend money on an agent.
  const needsPerson = checksAgain || isByHand || !hasStarted || failedChecks >= maxReturnedChecks;
  if (reason !== 'conflict' && needsPerson) return blocked({ code: reason, ...why });
  return { actor: rumo, type: 'task.returned', payload: { reason, detail, baseFails, logPath } };
}

export function decideAfterJob(task: TaskState, ending: JobEnding): TaskEvent[] {
  const { result, lastReply } = ending;
  switch (result.outcome) {
    case 'passed':
      return submit(task, result, ending);
    case 'tried':
      return afterTests(task, result);
    case 'returned': {
      const next = sendBack(task, result, lastReply);
      return result.rebased
        ? [{ actor: rumo, type: 'task.committed', payload: result.rebased }, next]
        : [next];
    }
    case 'merged': {
      const { baseCommit, commit } = result;
      return [{ actor: rumo, type: 'task.merged', payload: { baseCommit, commit } }];
    }
    case 'blocked':
      return [blocked(result.blocker)];
    default:
      return [];
  }
}
