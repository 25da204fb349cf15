import type { Actor, BodyOf, Page, QueryOf, SessionApproval } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import { readPage } from '../platform/paging.ts';
import {
  getApprovalRow,
  needsDecision,
  storeDecision,
  toSessionApproval,
  withProject,
} from './approval-rows.ts';

export function listConversationApprovals(
  ctx: Context,
  sessionId: string,
  { status, ...query }: QueryOf<'listConversationApprovals'>,
): Promise<Page<SessionApproval>> {
  return readPage(
    query,
    (page) =>
      ctx.db.approval.findMany({
        ...page,
        where: { ...page.where, status, sessionId, taskId: null },
        include: withProject,
      }),
    (row) => toSessionApproval(row),
  );
}

/** Answers a request, which lets the turn that waits for it be claimed again. */
export function decideConversationApproval(
  outer: Context,
  { projectId, sessionId, approvalId, actor }: SessionKey & { approvalId: string; actor: Actor },
  answer: BodyOf<'decideConversationApproval'>,
): Promise<SessionApproval> {
  const where = { id: approvalId, sessionId, taskId: null };
  return outer.transaction(async (ctx) => {
    await lockSession(ctx, sessionId);
    if (needsDecision(await getApprovalRow(ctx, where), answer)) {
      const payload = { approvalId, ...answer };
      await storeDecision(ctx, payload);
      await appendSessionEvent(ctx, { sessionId, actor, type: 'approval.decided', payload });
      ctx.announce({ type: 'tasks.changed', projectId });
      ctx.announce({ type: 'run.claimable' });
    }
    return toSessionApproval(await getApprovalRow(ctx, where));
  });
}
