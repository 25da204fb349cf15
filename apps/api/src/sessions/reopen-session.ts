import type { Actor, Session } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { assertNoOtherExecutionSession } from './execution-session.ts';
import { findSession, getSession } from './get-session.ts';
import { lockForStatusChange } from './lock-for-change.ts';

export function reopenSession(
  outer: Context,
  { actor, ...key }: SessionKey & { actor: Actor },
): Promise<Session> {
  const { sessionId } = key;
  return outer.transaction(async (ctx) => {
    const session = await lockForStatusChange(ctx, key);
    if (session.status === 'active') return session;

    const wasExecuting = await findSession(ctx, { id: sessionId, activated: true });
    if (wasExecuting) await assertNoOtherExecutionSession(ctx, key);

    await appendSessionEvent(ctx, { sessionId, actor, type: 'session.reopened', payload: {} });
    ctx.announce({ type: 'tasks.changed', projectId: key.projectId });
    return getSession(ctx, { id: sessionId });
  });
}
