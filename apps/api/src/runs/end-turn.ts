import {
  type Actor,
  type AgentName,
  type EventPayload,
  type SessionEvent,
  toStorable,
} from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { RunRow } from '../platform/database/client.ts';
import { withdrawRequests } from './approval-rows.ts';
import { findDraft } from './saved-drafts.ts';

/** The author of a run's events: the agent in a turn, and Rumo in any other job. */
export function authorOf({ job, agent, turnId }: RunRow): { actor: Actor; turnId?: string } {
  return job === 'turn' ? { actor: { kind: 'agent', id: agent }, turnId } : { actor: rumo };
}

/** Deleting the run voids its fencing token. Call this with the session locked. */
export async function endTurn(
  ctx: Context,
  { run, actor, payload }: { run: RunRow; actor: Actor; payload: EventPayload<'turn.ended'> },
): Promise<SessionEvent> {
  const { sessionId, taskId, turnId } = run;
  await ctx.db.run.delete({ where: { turnId } });
  // A task's requests are withdrawn with its other runs, and the Consultant makes none.
  if (run.agent === 'criativo') await withdrawRequests(ctx, run);
  ctx.announce({ type: 'run.claimable' });
  return appendSessionEvent(ctx, { sessionId, taskId, turnId, actor, type: 'turn.ended', payload });
}

/** Ends a turn without its engine, keeping as much of the reply as people have seen. */
export async function cutTurnShort(
  ctx: Context,
  { run, actor, outcome }: { run: RunRow; actor: Actor; outcome: 'stopped' | 'interrupted' },
): Promise<void> {
  const { sessionId, taskId } = run;
  const draft = await findDraft(ctx, run);
  if (draft) {
    const unstored = [
      ['agent.reasoned', draft.reasoning],
      ['agent.replied', draft.reply],
    ] as const;
    for (const [type, text] of unstored) {
      if (text === '') continue;
      await appendSessionEvent(ctx, {
        sessionId,
        taskId,
        ...authorOf(run),
        type,
        payload: { text: toStorable(text) },
      });
    }
  }
  await endTurn(ctx, { run, actor, payload: { outcome } });
}

/**
 * Stops the running turn of a conversation or a task, and those behind it. It takes effect at once,
 * whatever the engine is doing. Call this with the session locked.
 */
export async function stopTurns(
  ctx: Context,
  {
    actor,
    ...thread
  }: { sessionId: string; taskId: string | null; actor: Actor; agent?: AgentName; turnId?: string },
): Promise<void> {
  const runs = await ctx.db.run.findMany({
    where: { ...thread, job: 'turn' },
    orderBy: { causeSeq: 'asc' },
  });
  for (const run of runs) await cutTurnShort(ctx, { run, actor, outcome: 'stopped' });
}
