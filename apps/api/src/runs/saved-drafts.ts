import {
  type Draft,
  draftAfterEvent,
  draftOf,
  type SessionEvent,
  toStorable,
} from '@rumo/contract';
import { eventJson } from '../events/event-json.ts';
import type { Context } from '../platform/context.ts';
import type { RunRow } from '../platform/database/client.ts';

/** Gives the chore that copies the drafts in memory to the database, so that they outlive a kill of this process. */
export function draftSaver(ctx: Context): () => Promise<void> {
  const saved = new WeakSet<Draft>();
  const lastSeqOfTurn = new Map<string, number>();
  ctx.subscribe((change) => {
    if (change.type !== 'event' || change.event.turnId === null) return;
    const { type, turnId, seq } = change.event;
    if (type === 'turn.ended') lastSeqOfTurn.delete(turnId);
    else lastSeqOfTurn.set(turnId, seq);
  });

  return async () => {
    const unsaved = [...ctx.drafts.values()]
      .flat()
      .filter((draft) => !saved.has(draft) && (draft.reply || draft.reasoning))
      .map((draft) => ({ draft, afterSeq: lastSeqOfTurn.get(draft.turnId) ?? 0 }));
    for (const { draft, afterSeq } of unsaved) {
      // The run may have ended meanwhile, and another server may have saved a later draft.
      await ctx.db.$executeRaw`
        INSERT INTO saved_drafts AS saved (turn_id, after_seq, reasoning, reply)
        SELECT turn_id, ${afterSeq}::int, ${toStorable(draft.reasoning)}, ${toStorable(draft.reply)}
        FROM runs WHERE turn_id = ${draft.turnId}::uuid FOR KEY SHARE
        ON CONFLICT (turn_id) DO UPDATE
        SET after_seq = excluded.after_seq, reasoning = excluded.reasoning, reply = excluded.reply
        WHERE saved.after_seq <= excluded.after_seq`;
      saved.add(draft);
    }
  };
}

/** The text of a turn that people have seen, and that is not in the log. */
export async function findDraft(
  ctx: Context,
  { sessionId, turnId }: RunRow,
): Promise<Draft | null> {
  const inMemory = draftOf(ctx.drafts.get(sessionId) ?? [], turnId);
  if (inMemory) return inMemory;
  const saved = await ctx.db.savedDraft.findUnique({ where: { turnId } });
  if (!saved) return null;
  const since = await ctx.db.$queryRaw<{ event: SessionEvent }[]>`
    SELECT ${eventJson} AS event FROM session_events AS event
    WHERE session_id = ${sessionId}::uuid AND seq > ${saved.afterSeq} AND turn_id = ${turnId}::uuid
    ORDER BY seq`;
  return since.reduce<Draft | null>((draft, { event }) => draftAfterEvent(draft, event), saved);
}
