import { foldText, hashtagOf, sessionLabel } from '@rumo/contract';
import { eventJson } from '../events/event-json.ts';
import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import { type SearchableEvent, searchableText, searchableTypes } from './searchable-text.ts';
import { toVector } from './terms.ts';

/** Few enough that appends to the session do not wait long for its lock. */
const eventsAtOnce = 200;

interface Entry {
  seq: number;
  text: string;
  createdAt: Date | string;
}

async function saveEntries(ctx: Context, sessionId: string, entries: Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map(({ seq, text, createdAt }) => ({
    seq,
    folded: foldText(text),
    terms: toVector(text),
    created_at: createdAt,
  }));
  await ctx.db.$executeRaw`
    INSERT INTO search_entries (session_id, seq, folded, terms, created_at)
    SELECT ${sessionId}::uuid, seq, folded, terms, created_at
    FROM json_populate_recordset(NULL::search_entries, ${JSON.stringify(rows)}::json)
    ON CONFLICT (session_id, seq) DO UPDATE SET folded = excluded.folded, terms = excluded.terms`;
}

/** Indexes a session's label and its next events, and says how far that went. */
function indexMore(outer: Context, sessionId: string): Promise<number> {
  return outer.transaction(async (ctx) => {
    await lockSession(ctx, sessionId);
    const session = await ctx.db.session.findUnique({ where: { id: sessionId } });
    if (!session) return Infinity;

    const indexedSeq = Math.min(session.lastSeq, session.indexedSeq + eventsAtOnce);
    const found = await ctx.db.$queryRaw<{ event: SearchableEvent }[]>`
      SELECT ${eventJson} AS event FROM session_events AS event
      WHERE session_id = ${sessionId}::uuid AND seq > ${session.indexedSeq} AND seq <= ${indexedSeq}
        AND type = ANY(${searchableTypes})`;
    const entries: Entry[] = found.map(({ event }) => ({ ...event, text: searchableText(event) }));
    if (!session.nameIndexed && !session.deletedAt) {
      const text = sessionLabel({ name: session.name, hashtag: hashtagOf(sessionId) });
      entries.push({ seq: 0, text, createdAt: session.createdAt });
    }
    await saveEntries(ctx, sessionId, entries);
    await ctx.db.session.update({
      where: { id: sessionId },
      data: { indexedSeq, nameIndexed: true },
    });
    return indexedSeq;
  });
}

/**
 * Brings the index up to the log as it stands now. It follows the log instead of being written with
 * it, so an append costs nothing more, and older sessions need no migration.
 */
export async function updateSearchIndex(ctx: Context, signal?: AbortSignal): Promise<void> {
  const behind = await ctx.db.$queryRaw<{ id: string; lastSeq: number }[]>`
    SELECT id, last_seq AS "lastSeq" FROM sessions WHERE indexed_seq < last_seq OR NOT name_indexed`;
  for (const { id, lastSeq } of behind) {
    for (let reached = -1; reached < lastSeq && !signal?.aborted;)
      reached = await indexMore(ctx, id);
  }
}
