import {
  type ApprovalDecision,
  type EventPayload,
  type SessionApproval,
  sessionApproval,
} from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { ApprovalRow, Prisma, RunRow } from '../platform/database/client.ts';
import { notFound, RumoError } from '../platform/errors.ts';

export type StoredApproval = ApprovalRow & { session: { projectId: string } };

export const withProject = { session: { select: { projectId: true } } } as const;

export function toSessionApproval({
  session,
  taskId,
  runId: _runId,
  ...row
}: StoredApproval): SessionApproval {
  return sessionApproval.parse({
    ...row,
    ...session,
    ...(taskId && { taskId }),
    createdAt: row.createdAt.toISOString(),
  });
}

export async function getApprovalRow(
  ctx: Context,
  where: Prisma.ApprovalWhereInput,
): Promise<StoredApproval> {
  const row = await ctx.db.approval.findFirst({ where, include: withProject });
  if (!row) throw notFound('approval');
  return row;
}

export async function findApprovalsOf(
  ctx: Context,
  { sessionId, turnId }: RunRow,
): Promise<SessionApproval[]> {
  const rows = await ctx.db.approval.findMany({
    where: { sessionId, runId: turnId },
    include: withProject,
    orderBy: { createdAt: 'asc' },
  });
  return rows.map(toSessionApproval);
}

export async function storeRequest(
  ctx: Context,
  { sessionId, taskId, turnId }: RunRow,
  { approvalId, ...request }: EventPayload<'approval.requested'>,
): Promise<void> {
  await ctx.db.approval.create({
    data: { id: approvalId, sessionId, taskId, runId: turnId, ...request },
  });
}

const statusAfter = { approve: 'approved', deny: 'denied' } as const;

export async function storeDecision(
  ctx: Context,
  { approvalId, decision, reason }: EventPayload<'approval.decided'>,
): Promise<void> {
  await ctx.db.approval.update({
    where: { id: approvalId },
    data: { status: statusAfter[decision], reason: reason || null },
  });
}

/** Giving the same answer again changes nothing, and any other is refused. */
export function needsDecision(
  { status, taskId }: ApprovalRow,
  { decision }: ApprovalDecision,
): boolean {
  if (status === 'pending') return true;
  if (status === statusAfter[decision]) return false;
  throw new RumoError(
    'approval_decided',
    `This request has been ${status} already. Look at its ${taskId ? 'task' : 'session'} to see what came of it.`,
  );
}

/** A request is withdrawn when no turn is left to wait for it. */
export async function withdrawRequests(ctx: Context, { sessionId, turnId }: RunRow): Promise<void> {
  const withdrawn = await ctx.db.approval.updateManyAndReturn({
    where: { sessionId, runId: turnId, status: 'pending' },
    data: { status: 'withdrawn' },
    include: withProject,
  });
  for (const { session } of withdrawn) ctx.announce({ type: 'tasks.changed', ...session });
}
