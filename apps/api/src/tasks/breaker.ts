import type { Actor } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import { getSessionState } from '../events/stored-session-state.ts';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';

const blockedToTrip = 3;

/** Tasks that fail one after another usually share a cause, and more would only spend money on it. */
export async function tripBreakerIfDue(ctx: Context, sessionId: string): Promise<void> {
  const { blockedInARow: taskIds, breakerTripped } = await getSessionState(ctx, sessionId);
  if (breakerTripped || taskIds.length < blockedToTrip) return;
  await appendSessionEvent(ctx, {
    sessionId,
    actor: rumo,
    type: 'breaker.tripped',
    payload: { taskIds },
  });
}

export async function resetBreaker(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
  actor: Actor,
): Promise<void> {
  if (!(await getSessionState(ctx, sessionId)).breakerTripped) return;
  await appendSessionEvent(ctx, { sessionId, actor, type: 'breaker.reset', payload: {} });
  ctx.announce({ type: 'tasks.changed', projectId });
}
