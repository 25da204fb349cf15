import { findLimitNotice, type SessionEvent, type Task } from '@rumo/contract';
import { foldTranscript } from '@rumo/transcript';
import { UnreachableError } from '../exit-codes.ts';
import { showStatus, tell } from '../io/output.ts';
import type { Server } from '../server/connect.ts';
import { describeCall, describeFailure } from './describe.ts';
import { followSession, type News } from './follow-session.ts';
import { noteWaitForEngine } from './long-wait.ts';
import { sendOnce } from './send.ts';

const commandNames = { setup: 'setup', check: 'check', base_check: 'check without the change' };

function tellOfEvent({ type, payload }: SessionEvent, link: string): void {
  if (type === 'tool.called') tell(`  ${describeCall(payload)}`, 'dim');
  else if (type === 'agent.replied' && payload.text.trim()) tell(payload.text.trim());
  else if (type === 'command.started')
    tell(`Running the ${commandNames[payload.purpose]}: ${payload.command}`);
  else if (type === 'tool.returned' || type === 'command.ended') {
    const notice = findLimitNotice(payload.output);
    if (notice) tell(notice, 'yellow');
  } else if (type === 'turn.ended' && payload.outcome === 'interrupted')
    tell('Its engine was lost or stopped, so that step may not have finished.', 'yellow');
  else if (type === 'task.checked')
    tell(payload.exitCode === 0 ? 'The check passes.' : 'The check fails.');
  else if (type === 'task.returned') tell('The task goes back to its agent.');
  else if (type === 'turn.waiting' && payload.failure)
    tell(`Trying again. ${describeFailure(payload.failure)}`, 'yellow');
  else if (type === 'approval.requested')
    tell(`This waits for a person's approval: ${payload.command}\nDecide at ${link}`, 'yellow');
  else if (type === 'approval.decided')
    tell(payload.decision === 'approve' ? 'Approved.' : 'Denied.');
  else if (type === 'questions.asked')
    for (const { question } of payload.questions) tell(question, 'yellow');
}

function statusOf({ status, stage, waitsForEngine }: Task): string {
  if (status === 'queued') return 'Waiting for its turn';
  if (status === 'awaiting_approval') return 'Waiting for approval';
  if (status === 'in_review') return 'The Reviewer is reading';
  if (waitsForEngine) return 'Waiting for an engine';
  return { agent: 'Working', check: 'Checking', merge: 'Merging' }[stage];
}

/** A task in review may yet be merged without a person, while the Reviewer reads it. */
async function hasOutcome(
  { api }: Server,
  { id: taskId, projectId, sessionId, status }: Task,
): Promise<boolean> {
  if (status !== 'in_review') return ['merged', 'blocked', 'cancelled'].includes(status);
  const { items } = await api('listEvents', {
    params: { projectId, sessionId },
    query: { taskId },
  });
  const turn = foldTranscript(items).findLast((entry) => entry.type === 'turn');
  const isAdvice = turn?.cause?.type === 'task.review_requested' && !turn.cause.payload.thenMerge;
  if (turn && !turn.end && !isAdvice) return false;
  // The Reviewer may have ended, and the merge begun, since the status was read.
  return (await api('getTask', { params: { projectId, taskId } })).status === status;
}

function mayChangeStatus(news: News, taskId: string): boolean {
  if (news.type !== 'event') return ['subscribed', 'pong'].includes(news.type);
  const { type, taskId: own } = news.event;
  return type.startsWith('breaker.') || (own === taskId && /^(task|approval|turn)\./.test(type));
}

/** Shows a task's progress until it has an outcome. The signal stops this task, and no other. */
export async function watchTask(
  server: Server,
  created: Task,
  { afterSeq, signal }: { afterSeq: number; signal: AbortSignal },
): Promise<Task> {
  const { api, links } = server;
  const { id: taskId, projectId, sessionId } = created;
  let task = created;
  let isPaused = false;
  /** The outcome is given only once all that led to it has been shown. */
  let outcomeSeq = Infinity;
  let shownSeq = afterSeq;

  async function refresh(): Promise<void> {
    task = await api('getTask', { params: { projectId, taskId } });
    if (await hasOutcome(server, task)) {
      outcomeSeq = (await api('getSession', { params: { projectId, sessionId } })).lastSeq;
      return;
    }
    const wasPaused = isPaused;
    isPaused =
      task.status === 'queued' &&
      (await api('getExecution', { params: { projectId } })).breakerTripped;
    if (isPaused && !wasPaused)
      tell(
        `Three tasks in a row were blocked, so none starts until a person says so: ${links.session(sessionId)}`,
        'yellow',
      );
  }

  for await (const news of followSession(server, { sessionId, afterSeq, signal })) {
    if (news.type === 'aborted') {
      const params = { projectId, sessionId };
      await sendOnce((idempotencyKey) =>
        api('stopTurns', { params, body: { taskId }, idempotencyKey }),
      );
      return api('getTask', { params: { projectId, taskId } });
    }
    if (news.type === 'event') {
      shownSeq = news.event.seq;
      if (news.event.taskId === taskId)
        tellOfEvent(news.event, links.task({ ...task, status: 'working' }));
    }
    if (outcomeSeq === Infinity && mayChangeStatus(news, taskId)) {
      // The socket says when Rumo is back, and how long it has been away.
      await refresh().catch((error: unknown) => {
        if (!(error instanceof UnreachableError)) throw error;
      });
    }
    if (shownSeq >= outcomeSeq) break;
    noteWaitForEngine(task.waitsForEngine);
    showStatus(news.type === 'disconnected' ? 'Reconnecting' : statusOf(task));
  }
  return task;
}
