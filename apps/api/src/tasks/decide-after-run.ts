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

export interface JobEnding {
  type: 'end_job';
  result: JobResult;
  /** The project's setting. */
  autoMerge: boolean;
  /** What the task's agent last said. */
  lastReply?: string;
}

type Result<Outcome> = Extract<JobResult, { outcome: Outcome }>;

/** Something that ends the server in every turn of a task must not be tried for ever. */
const maxInterruptions = 3;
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
  return [{ actor: rumo, type: 'task.retried', payload: { after: blocker } }];
}

export function decideAfterTurn(task: TaskState, ending: TurnEnding): TaskEvent[] {
  const { message } = ending;
  const next = stepAfterTurn(task, ending);
  if (message === undefined || message === task.message || task.isMessageEdited) return next;
  return [{ actor: rumo, type: 'task.described', payload: { message } }, ...next];
}

function submit(
  task: TaskState,
  { isUntouched }: Result<'passed'>,
  autoMerge: boolean,
): TaskEvent[] {
  const submitted: TaskEvent = { actor: rumo, type: 'task.submitted', payload: {} };
  const { commit, check } = task;
  // A person who asks for a check has not asked for the merge.
  const needsPerson = isUntouched || task.checksAgain;
  if (!autoMerge || needsPerson || check?.exitCode !== 0 || commit === null) return [submitted];
  return [submitted, { actor: rumo, type: 'task.merge_requested', payload: { commit } }];
}

function sendBack(
  { check, returnedLogId, checksAgain, failedChecks, hasStarted }: TaskState,
  { reason, detail, baseFails, logPath }: Result<'returned'>,
  lastReply: string | undefined,
): TaskEvent {
  const isBaseAtFault = reason === 'check_failed' && check?.baseFails && !check.newFailures?.length;
  const why = { detail, ...(isBaseAtFault && { isBaseAtFault }) };
  // The agent has seen this very failure, and has answered by changing nothing. Asking again would not help.
  if (reason === 'check_failed' && check?.logId === returnedLogId)
    return blocked({ code: reason, ...why, reply: lastReply });
  // Asking for a check, or for a delivery, is not asking to spend money on an agent.
  const needsPerson = checksAgain || !hasStarted || failedChecks >= maxReturnedChecks;
  if (reason !== 'conflict' && needsPerson) return blocked({ code: reason, ...why });
  return { actor: rumo, type: 'task.returned', payload: { reason, detail, baseFails, logPath } };
}

export function decideAfterJob(
  task: TaskState,
  { result, autoMerge, lastReply }: JobEnding,
): TaskEvent[] {
  switch (result.outcome) {
    case 'passed':
      return submit(task, result, autoMerge);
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
