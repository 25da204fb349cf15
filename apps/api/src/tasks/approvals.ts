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
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { type ApprovalRow, Prisma } from '../platform/database/client.ts';
import { notFound, RumoError } from '../platform/errors.ts';
import { readPage } from '../platform/paging.ts';
import { authorOf } from '../runs/end-turn.ts';
import type { LeasedRun } from '../runs/leases.ts';
import { recordTaskEvent } from './record.ts';
import { changeTask } from './schedule.ts';
import type { TaskState } from './task-state.ts';
import { allowAlways } from './allow-always.ts';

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

async function recordDecision(
  ctx: Context,
  task: TaskState,
  actor: Actor,
  payload: EventPayload<'approval.decided'>,
): Promise<void> {
  await ctx.db.approval.update({
    where: { id: payload.approvalId },
    data: {
      status: payload.decision === 'approve' ? 'approved' : 'denied',
      reason: payload.reason || null,
    },
  });
  await recordTaskEvent(ctx, task, { actor, type: 'approval.decided', payload });
}

export async function requestApproval(
  ctx: Context,
  before: TaskState,
  run: LeasedRun,
  payload: EventPayload<'approval.requested'>,
): Promise<SessionEvent> {
  const { approvalId, ...request } = payload;

  await ctx.db.approval.create({
    data: { id: approvalId, taskId: before.id, runId: run.turnId, ...request },
  });
  const { task, event } = await recordTaskEvent(ctx, before, {
    ...authorOf(run),
    type: 'approval.requested',
    payload,
  });

  const { allowedCommands } = await ctx.db.project.findUniqueOrThrow({
    where: { id: task.projectId },
  });
  if (request.cause !== 'no_sandbox' && allowedCommands.includes(request.command)) {
    await recordDecision(ctx, task, rumo, { approvalId, decision: 'approve', always: true });
  }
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
    if (answer.always) {
      await allowAlways(ctx, projectId, command);
    }
    return read(ctx);
  });
}
