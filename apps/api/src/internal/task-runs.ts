import type { JobResult, SessionApproval } from '@rumo/contract';
import { removeWorktrees } from '@rumo/git';

import { inspectPassed } from '../evidence/inspect-change.ts';
import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import { RumoError } from '../platform/errors.ts';
import { waitFor } from '../platform/wait-for.ts';
import { getApprovalRow, toSessionApproval } from '../runs/approval-rows.ts';
import { getLeasedRun, type Lease, releaseLease } from '../runs/leases.ts';
import { endJob } from '../tasks/end-job.ts';
import { getTaskRun } from '../tasks/get-task-run.ts';
import { getTask } from '../tasks/read-tasks.ts';
import { changeTask } from '../tasks/change-tasks.ts';
import { nameForChange } from '../workstreams/name-for-change.ts';
import { refreshWorkstream } from '../workstreams/refresh.ts';
import { mirrorTip } from '../workstreams/rows.ts';

export async function findStartingCommit(ctx: Context, lease: Lease): Promise<{ commit: string }> {
  const { work } = await refreshWorkstream(ctx, await getTask(ctx, await getTaskRun(ctx, lease)));
  return { commit: work.commit };
}

export async function awaitApproval(
  ctx: Context,
  lease: Lease,
  {
    approvalId,
    waitSeconds,
    signal,
  }: { approvalId: string; waitSeconds: number; signal: AbortSignal },
): Promise<SessionApproval> {
  const where = { id: approvalId, runId: (await getLeasedRun(ctx, lease)).turnId };
  const answered = await waitFor(
    ctx,
    { wakeOn: 'tasks.changed', seconds: waitSeconds, signal },
    async () => {
      const found = await getApprovalRow(ctx, where);
      return found.status === 'pending' ? null : found;
    },
  );
  return toSessionApproval(answered ?? (await getApprovalRow(ctx, where)));
}

/** The Criativo's turn gives up its lease, and is claimed again once its request is answered. */
function putTurnAside(outer: Context, lease: Lease): Promise<void> {
  return outer.transaction(async (ctx) => {
    await lockSession(ctx, lease.sessionId);
    await releaseLease(ctx, await getLeasedRun(ctx, lease));
    ctx.announce({ type: 'run.claimable' });
  });
}

export async function reportResult(outer: Context, lease: Lease, result: JobResult): Promise<void> {
  if (result.outcome === 'waiting' && (await getLeasedRun(outer, lease)).agent === 'criativo')
    return putTurnAside(outer, lease);
  const known = await getTaskRun(outer, lease);
  if (known.job === 'turn' && result.outcome !== 'waiting')
    throw new RumoError('invalid_request', 'A turn ends with the event turn.ended.');
  const { outcome } = result;
  const task =
    outcome === 'passed' || outcome === 'merged' ? await getTask(outer, known) : undefined;
  if (task) await nameForChange(outer, task, { isFinal: outcome === 'merged' });
  const facts = task && outcome === 'passed' ? await inspectPassed(outer, task) : undefined;
  await changeTask(outer, known, async (ctx, locked) =>
    endJob(ctx, locked, await getLeasedRun(ctx, lease), { result, facts }),
  );
  if (task && outcome === 'merged') await mirrorTip(outer, task);
  // The task may have begun in the server's folder, and ended in another.
  if (outcome === 'tidied') await removeWorktrees(outer.dataDir, known);
}
