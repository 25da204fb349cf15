import {
  type Allowance,
  type BodyOf,
  gathersEvidence,
  type RunEvent,
  type SessionEvent,
} from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import { storeRequest } from '../runs/approval-rows.ts';
import { authorOf, endTurn } from '../runs/end-turn.ts';
import { getLeasedRun, type Lease, type LeasedRun, takeBatch } from '../runs/leases.ts';
import { recordUsage } from '../runs/usage.ts';
import { afterTurn } from '../tasks/after-turn.ts';
import { requestApproval } from '../tasks/approvals.ts';
import { recordTaskEvent } from '../tasks/record.ts';
import { changeTask } from '../tasks/change-tasks.ts';
import { type TaskState, taskStateEvents } from '../tasks/task-state.ts';
import { findAllowance } from '../runs/find-allowance.ts';

function notThisRuns(type: string): RumoError {
  return invalidFields([
    { field: 'type', message: `must be an event of this run, which ${type} is not` },
  ]);
}

async function append(ctx: Context, run: LeasedRun, event: RunEvent): Promise<SessionEvent> {
  const { sessionId, taskId } = run;
  const author = authorOf(run);
  if (event.type === 'turn.ended') {
    if (run.job !== 'turn') throw notThisRuns(event.type);
    return endTurn(ctx, { run, actor: author.actor, payload: event.payload });
  }
  if (event.type === 'usage.recorded') await recordUsage(ctx, run, event.payload);
  return appendSessionEvent(ctx, { ...event, ...author, sessionId, taskId });
}

async function appendToConversation(
  ctx: Context,
  run: LeasedRun,
  event: RunEvent,
): Promise<SessionEvent> {
  // The funnel goes first, so that on a consultative session its reason is the one given.
  const appended = await append(ctx, run, event);
  if (event.type === 'approval.requested' && event.payload.cause === 'mcp_tool') {
    await storeRequest(ctx, run, event.payload);
    ctx.announce({ type: 'tasks.changed', projectId: run.projectId });
  } else if (/^(task|command|approval)\./.test(event.type)) throw notThisRuns(event.type);
  return appended;
}

async function appendToTask(
  ctx: Context,
  run: LeasedRun,
  task: TaskState,
  event: RunEvent,
): Promise<SessionEvent> {
  // Only the Reviewer gives verdicts, and nothing that gathers evidence may move the task.
  const isOwn =
    event.type === 'task.reviewed'
      ? run.agent === 'reviewer'
      : !gathersEvidence(run) || event.type === 'turn.ended';
  if (!isOwn) throw notThisRuns(event.type);
  if (event.type === 'approval.requested') return requestApproval(ctx, task, run, event.payload);
  if (event.type !== 'turn.ended')
    return (await recordTaskEvent(ctx, task, { ...event, ...authorOf(run) })).event;
  const ended = await append(ctx, run, event);
  await afterTurn(ctx, task, run, event.payload);
  return ended;
}

/** The token is checked under the session's lock, so nothing lands after the run has been ended. */
export async function appendRunEvent(
  outer: Context,
  lease: Lease,
  event: RunEvent,
): Promise<SessionEvent> {
  const changesTask = event.type === 'turn.ended' || taskStateEvents.includes(event.type);
  const known = changesTask ? await getLeasedRun(outer, lease) : null;
  if (known?.taskId) {
    return changeTask(outer, { ...known, taskId: known.taskId }, async (ctx, task) =>
      appendToTask(ctx, await getLeasedRun(ctx, lease), task, event),
    );
  }
  return outer.transaction(async (ctx) => {
    await lockSession(ctx, lease.sessionId);
    const run = await getLeasedRun(ctx, lease);
    return run.taskId === null ? appendToConversation(ctx, run, event) : append(ctx, run, event);
  });
}

/** An engine sends a batch only once the one before is stored, so a batch that comes again holds the run's latest events. */
async function findSeqs(ctx: Context, run: LeasedRun, count: number): Promise<number[]> {
  const { sessionId, taskId } = run;
  const { actor, turnId = null } = authorOf(run);
  const latest = await ctx.db.sessionEvent.findMany({
    where: { sessionId, taskId, turnId, actorId: actor.id },
    select: { seq: true },
    orderBy: { seq: 'desc' },
    take: count,
  });
  return latest.map(({ seq }) => seq).toReversed();
}

/** The same for several events of a turn, which share one commit. */
export function appendStepEvents(
  outer: Context,
  lease: Lease,
  { events, withAllowance, batch }: BodyOf<'postStepEvents'>,
): Promise<{ seqs: number[]; allowance?: Allowance }> {
  return outer.transaction(async (ctx) => {
    await lockSession(ctx, lease.sessionId);
    const taken = await (batch ? takeBatch(ctx, lease, batch) : getLeasedRun(ctx, lease));
    const run = taken ?? (await getLeasedRun(ctx, lease));
    const seqs = taken ? [] : await findSeqs(ctx, run, events.length);
    if (taken) for (const event of events) seqs.push((await append(ctx, run, event)).seq);
    return { seqs, allowance: withAllowance ? await findAllowance(ctx, run) : undefined };
  });
}
