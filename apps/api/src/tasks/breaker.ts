import type { Actor } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { TaskState } from './task-state.ts';

const blockedToTrip = 3;

/** Tasks that fail one after another usually share a cause, and more would only spend money on it. */
export async function countBlocked(ctx: Context, { id, sessionId }: TaskState): Promise<void> {
  const where = { id: sessionId };
  const { blockedInARow, breakerTripped } = await ctx.db.session.findUniqueOrThrow({ where });
  if (breakerTripped) return;
  const taskIds = [...new Set([...blockedInARow, id])];
  const trips = taskIds.length >= blockedToTrip;
  await ctx.db.session.update({ where, data: { blockedInARow: taskIds, breakerTripped: trips } });
  if (trips)
    await appendSessionEvent(ctx, {
      sessionId,
      actor: rumo,
      type: 'breaker.tripped',
      payload: { taskIds },
    });
}

export async function countPassed(ctx: Context, { sessionId }: TaskState): Promise<void> {
  await ctx.db.session.update({ where: { id: sessionId }, data: { blockedInARow: [] } });
}

export async function resetBreaker(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
  actor: Actor,
): Promise<void> {
  const { count } = await ctx.db.session.updateMany({
    where: { id: sessionId, breakerTripped: true },
    data: { blockedInARow: [], breakerTripped: false },
  });
  if (count === 0) return;
  await appendSessionEvent(ctx, { sessionId, actor, type: 'breaker.reset', payload: {} });
  ctx.announce({ type: 'tasks.changed', projectId });
}
