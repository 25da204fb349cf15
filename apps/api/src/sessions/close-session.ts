import type { Actor, Session } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import { stopTurns } from '../runs/end-turn.ts';
import { getSession } from './get-session.ts';
import { lockForStatusChange, type SessionKey } from './lock-for-change.ts';

export function closeSession(
  outer: Context,
  { actor, ...key }: SessionKey & { actor: Actor },
): Promise<Session> {
  const { sessionId } = key;
  return outer.transaction(async (ctx) => {
    const session = await lockForStatusChange(ctx, key);
    if (session.status === 'closed') return session;

    await stopTurns(ctx, { sessionId, actor });
    await appendSessionEvent(ctx, { sessionId, actor, type: 'session.closed', payload: {} });
    await ctx.db.session.update({ where: { id: sessionId }, data: { status: 'closed' } });
    return getSession(ctx, { id: sessionId });
  });
}
