import {
  type Actor,
  type Approval,
  approval,
  type ApprovalDecision,
  type EventPayload,
  type Page,
  type QueryOf,
  type SessionEvent,
} from '@rumo/contract';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { type ApprovalRow, Prisma } from '../platform/database/client.ts';
import { notFound, RumoError } from '../platform/errors.ts';
import { readPage } from '../platform/paging.ts';
import { authorOf } from '../runs/end-turn.ts';
import type { LeasedRun } from '../runs/leases.ts';
import { allowAlways } from './allow-always.ts';
import { changeTask } from './change-tasks.ts';
import { recordDecision } from './record-decision.ts';
import { recordTaskEvent } from './record.ts';
import type { TaskState } from './task-state.ts';

export function toApproval({
  task: { projectId, sessionId },
  ...row
}: ApprovalRow & { task: SessionKey }): Approval {
  return approval
    .strip()
    .parse({ ...row, projectId, sessionId, createdAt: row.createdAt.toISOString() });
}

export async function getApproval(
  ctx: Context,
  where: Prisma.ApprovalWhereInput,
): Promise<Approval> {
  const row = await ctx.db.approval.findFirst({ where, include: { task: true } });
  if (!row) throw notFound('approval');
  return toApproval(row);
}

export function listApprovals(
  ctx: Context,
  { projectId, status, ...query }: QueryOf<'listApprovals'> & { projectId: string },
): Promise<Page<Approval>> {
  return readPage(
    query,
    (page) =>
      ctx.db.approval.findMany({
        ...page,
        where: { ...page.where, status, task: { projectId } },
        include: { task: true },
      }),
    (row) => toApproval(row),
  );
}

export async function requestApproval(
  ctx: Context,
  task: TaskState,
  run: LeasedRun,
  payload: EventPayload<'approval.requested'>,
): Promise<SessionEvent> {
  const { approvalId, ...request } = payload;

  await ctx.db.approval.create({
    data: { id: approvalId, taskId: task.id, runId: run.turnId, ...request },
  });
  const { event } = await recordTaskEvent(ctx, task, {
    ...authorOf(run),
    type: 'approval.requested',
    payload,
  });
  return event;
}

/** Giving the same answer again changes nothing. */
export async function decideApproval(
  outer: Context,
  {
    projectId,
    approvalId,
    actor,
    ...answer
  }: ApprovalDecision & { projectId: string; approvalId: string; actor: Actor },
): Promise<Approval> {
  const read = (ctx: Context): Promise<Approval> =>
    getApproval(ctx, { id: approvalId, task: { projectId } });
  return changeTask(outer, await read(outer), async (ctx, task) => {
    const { status, command } = await read(ctx);
    if (status === 'pending') {
      await recordDecision(ctx, task, actor, { approvalId, ...answer });
    } else if (status !== (answer.decision === 'approve' ? 'approved' : 'denied')) {
      throw new RumoError(
        'approval_decided',
        `This request has been ${status} already. Look at its task to see what came of it.`,
      );
    }
    if (answer.always && answer.decision === 'approve') await allowAlways(ctx, projectId, command);
    return read(ctx);
  });
}
