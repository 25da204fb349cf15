import type { Actor, EventPayload } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { storeDecision } from '../runs/approval-rows.ts';
import { recordTaskEvent } from './record.ts';
import type { TaskState } from './task-state.ts';

/** Answers a request for approval, which lets the run that waits for it go on. */
export async function recordDecision(
  ctx: Context,
  task: TaskState,
  actor: Actor,
  payload: EventPayload<'approval.decided'>,
): Promise<void> {
  await storeDecision(ctx, payload);
  await recordTaskEvent(ctx, task, { actor, type: 'approval.decided', payload });
}
