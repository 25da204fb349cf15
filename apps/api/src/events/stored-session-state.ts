import { isDeepStrictEqual } from 'node:util';
import type { SessionEvent } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { evolveSession, type SessionState } from './session-state.ts';

const stateColumns: Record<keyof SessionState, true> = {
  status: true,
  firstMessage: true,
  ideationStarted: true,
  questionsSeq: true,
  planSeq: true,
  blockedInARow: true,
  breakerTripped: true,
};

export function getSessionState(ctx: Context, sessionId: string): Promise<SessionState> {
  return ctx.db.session.findUniqueOrThrow({ where: { id: sessionId }, select: stateColumns });
}

/** Call this in the transaction that appended the event, which holds the session's row. */
export async function updateSessionState(ctx: Context, event: SessionEvent): Promise<void> {
  const before = await getSessionState(ctx, event.sessionId);
  const after = evolveSession(before, event);
  if (!isDeepStrictEqual(after, before))
    await ctx.db.session.update({ where: { id: event.sessionId }, data: after });
}
