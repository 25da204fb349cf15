import {
  type Actor,
  type EventBody,
  type EventPayload,
  eventTypes,
  isAtWork,
  type Question,
  type RunTask,
  type SessionEvent,
} from '@rumo/contract';
import { closesQuestions } from '@rumo/transcript';
import { rumo } from '../platform/caller.ts';

/** All that the log says of a task. */
export interface TaskState extends RunTask {
  /** Of the last event that changed it. */
  lastSeq: number;
  /** The Reviewer's latest turn on its present commit, if it has had one. */
  review: { thenMerge: boolean; meetsAll: boolean; tries: number } | null;
  /** The last commit in which the Reviewer found a criterion that was not met. */
  rejectedCommit: string | null;
  /** A person has gone back to this event, so what the agent said after it no longer describes the task. */
  restoredToSeq: number | null;
  /** With `incomingPush`: the commit of the base branch that the workstream holds once the task is merged. */
  pushedBase: string | null;
  /** Whether it has ever had a place among the tasks at work, and so an agent. */
  hasStarted: boolean;
  /** A person has written its commit message, so the agent's later proposals are not taken. */
  isMessageEdited: boolean;
  /** Its merge moved the workstream's tip, which one that changes nothing does not. */
  hasOwnCommit: boolean;
  /** Since a person last stepped in. */
  failedChecks: number;
  interruptions: number;
  /** The log of the last failed check that went back to the agent. */
  returnedLogId: string | null;
  /** A person has chosen to go on though a dependency was cancelled. */
  skipsCancelled: boolean;
  /** Whether the last approval was for a command of the agent, and not for the setup, the check or an MCP tool. */
  agentAsked: boolean;
  /** What the agent has asked a person, who has not yet replied. */
  openQuestions: Question[];
}

/** One of a task's events, before it is in the log. */
export type TaskEvent = EventBody & { actor: Actor };

/** The events that `evolveTask` reads. A task's other events are its transcript. */
export const taskStateEvents = eventTypes.filter((type) =>
  /^(task\.|approval\.|questions\.|command\.ended|message\.sent)/.test(type),
);

const hostsShown = 20;

function onCommit(
  earlier: TaskState['conflictedMerges'],
  { baseCommit, commit, conflicts }: EventPayload<'task.committed'>,
): Partial<TaskState> {
  if (conflicts.length === 0) return { baseCommit, commit };
  const conflict = { commit, paths: conflicts };
  return { baseCommit, commit, conflict, conflictedMerges: [...earlier, conflict] };
}

export function createdTask(projectId: string, event: SessionEvent<'task.created'>): TaskState {
  const { baseMerge, pushMerge, workstreamId = projectId, origin, ...fields } = event.payload;
  const merge = baseMerge ?? pushMerge;
  return {
    id: event.taskId ?? '',
    projectId,
    sessionId: event.sessionId,
    createdAt: event.createdAt,
    ...fields,
    workstreamId,
    origin: origin ?? (merge ? 'conflict' : 'written'),
    status: 'queued',
    stage: 'agent',
    lastSeq: event.seq,
    review: null,
    rejectedCommit: null,
    restoredToSeq: null,
    testsRequested: null,
    isByHand: false,
    hasStarted: false,
    message: null,
    isMessageEdited: false,
    hasOwnCommit: false,
    isReverted: false,
    baseCommit: null,
    commit: null,
    mergeCommit: null,
    check: null,
    blocker: null,
    conflict: null,
    conflictedMerges: [],
    incomingBase: baseMerge?.incomingBase ?? null,
    incomingPush: pushMerge?.incomingPush ?? null,
    pushedBase: pushMerge?.pushedBase ?? null,
    missing: { submodules: [], filters: [] },
    hasHadNetwork: false,
    refusedHosts: [],
    checksAgain: false,
    acceptedFailure: null,
    returnedLogId: null,
    failedChecks: 0,
    interruptions: 0,
    skipsCancelled: false,
    agentAsked: false,
    openQuestions: [],
    ...(merge && onCommit([], merge)),
  };
}

/** Whether it has one of the project's places for tasks that run in parallel. Merging needs none. */
export function holdsPlace({ status, stage }: TaskState): boolean {
  return isAtWork({ status }) && stage !== 'merge';
}

export function isMerging({ status, stage }: TaskState): boolean {
  return stage === 'merge' && isAtWork({ status });
}

function backToAgent(task: TaskState): Partial<TaskState> {
  const waitsOnAgentsCommand = task.status === 'awaiting_approval' && task.stage === 'agent';
  const status = waitsOnAgentsCommand
    ? 'awaiting_approval'
    : holdsPlace(task)
      ? 'working'
      : 'queued';
  return {
    status,
    stage: 'agent',
    blocker: null,
    checksAgain: false,
    isReverted: false,
    isByHand: false,
    review: null,
    restoredToSeq: null,
  };
}

function afterPerson(task: TaskState): Partial<TaskState> {
  const skipsCancelled = task.skipsCancelled || task.blocker?.code === 'dependency_cancelled';
  return {
    ...backToAgent(task),
    failedChecks: 0,
    interruptions: 0,
    skipsCancelled,
  };
}

function afterHands({
  baseCommit,
  commit,
}: {
  baseCommit: string;
  commit: string;
}): Partial<TaskState> {
  const checking = {
    status: 'working',
    stage: 'check',
    check: null,
    blocker: null,
    checksAgain: false,
  } as const;
  return { ...checking, baseCommit, commit, isByHand: true, review: null };
}

function changeAfter(task: TaskState, { type, payload, actor }: TaskEvent): Partial<TaskState> {
  switch (type) {
    case 'task.started':
      return { status: 'working', hasStarted: true };
    case 'task.described':
      return payload;
    case 'task.prepared':
      return { ...payload, commit: task.commit ?? payload.baseCommit };
    case 'task.committed':
      return onCommit(task.conflictedMerges, payload);
    case 'task.check_requested':
      return actor.id === rumo.id
        ? { stage: 'check', check: null, interruptions: 0 }
        : { stage: 'check', check: null, status: 'working', blocker: null, checksAgain: true };
    case 'task.edited':
      return afterHands(payload);
    case 'task.restored':
      return {
        ...afterHands(payload),
        restoredToSeq: payload.toSeq,
        message: task.isMessageEdited ? task.message : payload.message,
      };
    case 'task.tests_requested':
      return { testsRequested: payload };
    case 'task.review_requested':
      return {
        review: {
          thenMerge: payload.thenMerge,
          meetsAll: false,
          tries: (task.review?.tries ?? 0) + 1,
        },
      };
    case 'task.reviewed': {
      const meetsAll = payload.criteria.every(({ verdict }) => verdict === 'met');
      return {
        review: task.review && { ...task.review, meetsAll },
        rejectedCommit: meetsAll ? task.rejectedCommit : payload.commit,
      };
    }
    case 'task.checked':
      return { check: payload };
    case 'task.hosts_refused':
      return {
        refusedHosts: [...new Set([...task.refusedHosts, ...payload.hosts])].slice(-hostsShown),
      };
    case 'command.ended': {
      const { purpose, ...check } = payload;
      return purpose === 'check' ? { check } : {};
    }
    case 'task.returned':
      return {
        ...backToAgent(task),
        failedChecks: task.failedChecks + Number(payload.reason !== 'conflict'),
        returnedLogId: payload.reason === 'check_failed' ? (task.check?.logId ?? null) : null,
      };
    case 'task.submitted':
      return { status: 'in_review', stage: 'check', conflict: null, checksAgain: false };
    case 'task.merge_requested':
      return {
        status: 'working',
        stage: 'merge',
        blocker: null,
        checksAgain: false,
        acceptedFailure: payload.pastFailingCheck ? task.check : null,
        failedChecks: actor.id === rumo.id ? task.failedChecks : 0,
        ...(payload.message && { message: payload.message, isMessageEdited: true }),
      };
    case 'task.merged':
      return {
        status: 'merged',
        mergeCommit: payload.commit,
        hasOwnCommit: payload.commit !== payload.baseCommit,
      };
    case 'task.reverted':
      return { status: 'cancelled', mergeCommit: null, hasOwnCommit: false, isReverted: true };
    case 'task.blocked':
      return { status: 'blocked', blocker: payload };
    case 'task.cancelled':
      return { status: 'cancelled', blocker: null };
    case 'task.retried':
      if (actor.id !== rumo.id) return afterPerson(task);
      return payload.after?.code === 'dependency_cancelled'
        ? backToAgent(task)
        : { status: 'working', interruptions: task.interruptions + 1 };
    case 'questions.asked':
      return { openQuestions: payload.questions };
    case 'questions.answered':
    case 'message.sent':
    case 'task.changes_requested':
      return afterPerson(task);
    case 'approval.requested':
      return {
        status: 'awaiting_approval',
        agentAsked: payload.callSeq !== null && payload.cause !== 'mcp_tool',
      };
    case 'approval.decided':
      return {
        status: 'working',
        hasHadNetwork: task.hasHadNetwork || (task.agentAsked && payload.decision === 'approve'),
      };
    default:
      return {};
  }
}

export function evolveTask(task: TaskState, event: TaskEvent & { seq?: number }): TaskState {
  const { seq: lastSeq = task.lastSeq } = event;
  const openQuestions = closesQuestions(event) ? [] : task.openQuestions;
  return { ...task, lastSeq, openQuestions, ...changeAfter(task, event) };
}
