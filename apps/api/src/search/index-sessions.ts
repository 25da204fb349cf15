import { foldText, hashtagOf, sessionLabel } from '@rumo/contract';
import { eventJson } from '../events/event-json.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { type SearchableEvent, searchableText, searchableTypes } from './searchable-text.ts';
import { toVector } from './terms.ts';

interface Pending {
  id: string;
  name: string | null;
  needsLabel: boolean;
  createdAt: Date;
  indexedSeq: number;
  throughSeq: number;
}

interface Entry {
  sessionId: string;
  /** 0 for the session's label. */
  seq: number;
  text: string;
  createdAt: Date | string;
}

async function readEntries(ctx: Context, sessions: Pending[]): Promise<Entry[]> {
  const found = await ctx.db.$queryRaw<{ event: SearchableEvent }[]>`
    SELECT ${eventJson} AS event
    FROM json_to_recordset(${JSON.stringify(sessions)}::json) AS pending (id uuid, "indexedSeq" int, "throughSeq" int),
      LATERAL (
        SELECT * FROM session_events
        WHERE session_id = id AND seq > "indexedSeq" AND seq <= "throughSeq" AND type = ANY(${searchableTypes})
        ORDER BY seq
      ) AS event`;
  const labels = sessions
    .filter(({ needsLabel }) => needsLabel)
    .map(({ id, name, createdAt }) => {
      const text = sessionLabel({ name, hashtag: hashtagOf(id) });
      return { sessionId: id, seq: 0, text, createdAt };
    });
  return [...labels, ...found.map(({ event }) => ({ ...event, text: searchableText(event) }))];
}

async function saveEntries(ctx: Context, entries: Entry[]): Promise<void> {
  const rows = entries.map(({ sessionId, seq, text, createdAt }) => ({
    session_id: sessionId,
    seq,
    folded: foldText(text),
    terms: toVector(text),
    created_at: createdAt,
  }));
  await ctx.db.$executeRaw`
    INSERT INTO search_entries
    SELECT * FROM json_populate_recordset(NULL::search_entries, ${JSON.stringify(rows)}::json)
    ON CONFLICT (session_id, seq) DO UPDATE SET folded = excluded.folded, terms = excluded.terms`;
}

/**
 * Indexes the label and up to `events` more events of each session, and says how far each has come.
 * Given several, it leaves out those that are locked: waiting for one while holding another could deadlock.
 */
export function indexSessions(
  outer: Context,
  { ids, events }: { ids: string[]; events: number },
): Promise<Map<string, number>> {
  return outer.transaction(async (ctx) => {
    const sessions = await ctx.db.$queryRaw<Pending[]>`
      SELECT id, name, NOT name_indexed AND deleted_at IS NULL AS "needsLabel", created_at AS "createdAt",
        indexed_seq AS "indexedSeq", least(last_seq, indexed_seq + ${events}) AS "throughSeq"
      FROM sessions WHERE id = ANY(${ids}::uuid[])
      FOR NO KEY UPDATE ${ids.length > 1 ? Prisma.sql`SKIP LOCKED` : Prisma.empty}`;
    await saveEntries(ctx, await readEntries(ctx, sessions));
    await ctx.db.$executeRaw`
      UPDATE sessions SET indexed_seq = least(last_seq, indexed_seq + ${events}), name_indexed = true
      WHERE id = ANY(${sessions.map(({ id }) => id)}::uuid[])`;
    return new Map(sessions.map(({ id, throughSeq }) => [id, throughSeq]));
  });
}
