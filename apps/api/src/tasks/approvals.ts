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
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';
import { readPage } from '../platform/paging.ts';
import {
  getApprovalRow,
  needsDecision,
  type StoredApproval,
  storeRequest,
  toSessionApproval,
  withProject,
} from '../runs/approval-rows.ts';
import { authorOf } from '../runs/end-turn.ts';
import type { LeasedRun } from '../runs/leases.ts';
import { allowAlways } from './allow-always.ts';
import { changeTask } from './change-tasks.ts';
import { recordDecision } from './record-decision.ts';
import { recordTaskEvent } from './record.ts';
import type { TaskState } from './task-state.ts';

function toApproval(row: StoredApproval): Approval {
  return approval.parse(toSessionApproval(row));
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
        include: withProject,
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
  await storeRequest(ctx, run, payload);
  const { event } = await recordTaskEvent(ctx, task, {
    ...authorOf(run),
    type: 'approval.requested',
    payload,
  });
  return event;
}

export async function decideApproval(
  outer: Context,
  {
    projectId,
    approvalId,
    actor,
    ...answer
  }: ApprovalDecision & { projectId: string; approvalId: string; actor: Actor },
): Promise<Approval> {
  const read = (ctx: Context): Promise<StoredApproval> =>
    getApprovalRow(ctx, { id: approvalId, task: { projectId } });
  const known = toApproval(await read(outer));
  // Otherwise any developer could undo an admin's choice of the tools that ask first.
  if (answer.always && known.cause === 'mcp_tool')
    throw invalidFields([{ field: 'always', message: 'must be left out for an MCP tool' }]);
  return changeTask(outer, known, async (ctx, task) => {
    if (needsDecision(await read(ctx), answer))
      await recordDecision(ctx, task, actor, { approvalId, ...answer });
    if (answer.always && answer.decision === 'approve')
      await allowAlways(ctx, projectId, known.command);
    return toApproval(await read(ctx));
  });
}
