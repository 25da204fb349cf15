import { agentOfKind, type EventBody, type Session, type SessionEvent } from '@rumo/contract';
import { assertTakes } from '../events/assert-session-takes.ts';
import type { SessionKey } from '../events/session-key.ts';
import { actorOf, type Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import type { Once } from '../platform/http/routes.ts';
import { findSubject } from '../refs/find-subject.ts';
import { queueTurn } from '../runs/queue-turn.ts';
import { getSession } from '../sessions/get-session.ts';
import { holdRef } from '../sessions/hold-ref.ts';

type Cause = EventBody<'message.sent' | 'ideation.started' | 'questions.answered' | 'turn.retried'>;

export interface Asking extends SessionKey {
  caller: Caller;
  ref?: string | null;
  once: Once<SessionEvent>;
}

/**
 * Queues a turn of the agent that belongs to the session's kind. What it is about takes git to find, so
 * that comes first. `write` then runs with the session locked, so its checks still hold when its event is stored.
 */
export async function askAgent<Type extends Cause['type']>(
  root: Context,
  asking: Asking,
  type: Type,
  write: (ctx: Context, session: Session) => Promise<Extract<Cause, { type: Type }>['payload']>,
): Promise<SessionEvent> {
  const { sessionId, caller, once } = asking;
  async function getTakingSession(ctx: Context): Promise<Session> {
    const session = await getSession(ctx, { id: sessionId });
    assertTakes(session, type);
    return session;
  }

  const subject = await findSubject(root, await getTakingSession(root), asking);
  return once((outer) =>
    outer.transaction(async (ctx) => {
      await lockSession(ctx, sessionId);
      const session = await getTakingSession(ctx);
      const cause = { type, payload: { ...(await write(ctx, session)), subject } } as Cause;
      const ref = subject?.ref ?? null;
      if (asking.ref !== undefined && ref !== session.ref) await holdRef(ctx, asking, ref);
      const agent = agentOfKind[session.kind];
      return queueTurn(ctx, { ...cause, sessionId, agent, actor: actorOf(caller) });
    }),
  );
}
