import type { RunEvent, SessionEvent } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import { agentOf, endTurn } from '../runs/end-turn.ts';
import { getLeasedRun, type Lease } from '../runs/leases.ts';
import { recordUsage } from '../runs/usage.ts';

/** The token is checked under the session's lock, so nothing lands after the turn has been ended. */
export function appendRunEvent(
  outer: Context,
  lease: Lease,
  event: RunEvent,
): Promise<SessionEvent> {
  const { sessionId } = lease;
  return outer.transaction(async (ctx) => {
    await lockSession(ctx, sessionId);
    const run = await getLeasedRun(ctx, lease);
    const actor = agentOf(run);

    if (event.type === 'turn.ended') return endTurn(ctx, { run, actor, payload: event.payload });
    if (event.type === 'usage.recorded') await recordUsage(ctx, sessionId, event.payload);
    return appendSessionEvent(ctx, { ...event, sessionId, turnId: run.turnId, actor });
  });
}
