import { type Actor, agentOfKind, type Session, type SessionEvent } from '@rumo/contract';
import { assertTakes } from '../events/assert-session-takes.ts';
import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import { queueTurn, type TurnCause } from '../runs/queue-turn.ts';
import { getSession } from '../sessions/get-session.ts';

export interface Asker {
  sessionId: string;
  actor: Actor;
}

/** Locks a session whose kind and status allow the event, so that further checks still hold when it is written. */
export async function lockConversation(
  ctx: Context,
  sessionId: string,
  type: TurnCause['type'],
): Promise<Session> {
  await lockSession(ctx, sessionId);
  const session = await getSession(ctx, { id: sessionId });
  assertTakes(session, type);
  return session;
}

/** Queues a turn of the agent that belongs to the session's kind. */
export function askAgent(
  ctx: Context,
  session: Session,
  cause: TurnCause & { actor: Actor },
): Promise<SessionEvent> {
  return queueTurn(ctx, { ...cause, sessionId: session.id, agent: agentOfKind[session.kind] });
}
