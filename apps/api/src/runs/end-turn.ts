import { type Actor, type EventPayload, type SessionEvent, toStorable } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import type { RunRow } from '../platform/database/client.ts';
import { lockSession } from '../platform/database/locks.ts';

export function agentOf(run: RunRow): Actor {
  return { kind: 'agent', id: run.agent };
}

/** Deleting the run voids its fencing token. Call this with the session locked. */
export async function endTurn(
  ctx: Context,
  { run, actor, payload }: { run: RunRow; actor: Actor; payload: EventPayload<'turn.ended'> },
): Promise<SessionEvent> {
  const { sessionId, turnId } = run;
  await ctx.db.run.delete({ where: { turnId } });
  ctx.announce({ type: 'run.claimable' });
  return appendSessionEvent(ctx, { sessionId, turnId, actor, type: 'turn.ended', payload });
}

/** Ends a turn without its engine, keeping as much of the reply as people have seen. */
export async function cutTurnShort(
  ctx: Context,
  { run, actor, outcome }: { run: RunRow; actor: Actor; outcome: 'stopped' | 'interrupted' },
): Promise<void> {
  const { sessionId, turnId } = run;
  const draft = ctx.drafts.get(sessionId);
  if (draft?.turnId === turnId) {
    const unstored = [
      ['agent.reasoned', draft.reasoning],
      ['agent.replied', draft.reply],
    ] as const;
    for (const [type, text] of unstored) {
      if (text === '') continue;
      await appendSessionEvent(ctx, {
        sessionId,
        turnId,
        actor: agentOf(run),
        type,
        payload: { text: toStorable(text) },
      });
    }
  }
  await endTurn(ctx, { run, actor, payload: { outcome } });
}

/** Stops the running turn and those behind it. It takes effect at once, whatever the engine is doing. */
export function stopTurns(
  outer: Context,
  { sessionId, actor }: { sessionId: string; actor: Actor },
): Promise<void> {
  return outer.transaction(async (ctx) => {
    await lockSession(ctx, sessionId);
    const runs = await ctx.db.run.findMany({ where: { sessionId }, orderBy: { causeSeq: 'asc' } });
    for (const run of runs) await cutTurnShort(ctx, { run, actor, outcome: 'stopped' });
  });
}
