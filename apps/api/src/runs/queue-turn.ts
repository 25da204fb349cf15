import { randomUUID } from 'node:crypto';
import {
  type Actor,
  type AgentName,
  type EventBody,
  type Job,
  limits,
  type SessionEvent,
  type TurnCauseType,
} from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';

export type TurnCause = EventBody<TurnCauseType>;

export async function queueRun(
  ctx: Context,
  { cause, ...fields }: { turnId: string; job: Job; agent: AgentName; cause: SessionEvent },
): Promise<void> {
  const { sessionId, taskId, seq: causeSeq } = cause;
  await ctx.db.run.create({ data: { ...fields, sessionId, taskId, causeSeq } });
  ctx.announce({ type: 'run.claimable' });
}

/** Appends the event that asks for a turn, and queues the turn in the same transaction. */
export function queueTurn(
  outer: Context,
  {
    agent,
    ...cause
  }: TurnCause & { sessionId: string; taskId?: string; actor: Actor; agent: AgentName },
): Promise<SessionEvent> {
  const { sessionId, taskId = null } = cause;
  const turnId = randomUUID();
  return outer.transaction(async (ctx) => {
    const event = await appendSessionEvent(ctx, { ...cause, turnId });
    if ((await ctx.db.run.count({ where: { sessionId, taskId } })) >= limits.queuedTurns) {
      throw new RumoError(
        'queue_full',
        `${limits.queuedTurns} messages are waiting already. Let the agent answer, or stop it.`,
      );
    }
    await queueRun(ctx, { turnId, job: 'turn', agent, cause: event });
    return event;
  });
}
