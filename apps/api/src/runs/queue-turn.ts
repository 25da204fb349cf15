import { randomUUID } from 'node:crypto';
import {
  type Actor,
  type AgentName,
  type EventBody,
  limits,
  type SessionEvent,
} from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';

export type TurnCause = EventBody<'ideation.started' | 'message.sent' | 'turn.retried'>;

/** Appends the event that asks for a turn, and queues the turn in the same transaction. */
export function queueTurn(
  outer: Context,
  { agent, ...cause }: TurnCause & { sessionId: string; actor: Actor; agent: AgentName },
): Promise<SessionEvent> {
  const { sessionId } = cause;
  const turnId = randomUUID();

  return outer.transaction(async (ctx) => {
    const event = await appendSessionEvent(ctx, { ...cause, turnId });
    if ((await ctx.db.run.count({ where: { sessionId } })) >= limits.queuedTurns) {
      throw new RumoError(
        'queue_full',
        `${limits.queuedTurns} messages are waiting already. Let the agent answer, or stop it.`,
      );
    }
    await ctx.db.run.create({ data: { turnId, sessionId, agent, causeSeq: event.seq } });
    ctx.announce({ type: 'run.claimable' });
    return event;
  });
}
