import type { Actor, EventPayload } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { recordTaskEvent } from './record.ts';
import type { TaskState } from './task-state.ts';

/** Answers a request for approval, which lets the run that waits for it go on. */
export async function recordDecision(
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
