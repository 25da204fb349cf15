import type { Context } from '../platform/context.ts';
import { indexSessions } from './index-sessions.ts';

/** Few enough that appends do not wait long for a session's lock. */
const entriesAtOnce = 200;

interface Behind {
  id: string;
  lastSeq: number;
  indexedSeq: number;
}

/** Sessions with little to index share a transaction. */
function inGroups(behind: Behind[]): Behind[][] {
  const groups: Behind[][] = [];
  let room = 0;
  for (const session of behind) {
    const entries = session.lastSeq - session.indexedSeq + 1;
    if (entries > room) {
      groups.push([]);
      room = entriesAtOnce;
    }
    groups.at(-1)?.push(session);
    room -= entries;
  }
  return groups;
}

/**
 * Brings the index up to the log as it stands now. It follows the log instead of being written with
 * it, so an append waits for none of this, and older sessions need no migration.
 */
export async function updateSearchIndex(ctx: Context): Promise<void> {
  const behind = await ctx.db.$queryRaw<Behind[]>`
    SELECT id, last_seq AS "lastSeq", indexed_seq AS "indexedSeq"
    FROM sessions WHERE indexed_seq < last_seq OR NOT name_indexed`;
  const index = (ids: string[]) => indexSessions(ctx, { ids, events: entriesAtOnce });

  for (const group of inGroups(behind)) {
    if (ctx.stopping.aborted) return;
    const together = await index(group.map(({ id }) => id));
    for (const { id, lastSeq } of group) {
      let reached = together.get(id) ?? -1;
      // Asked for alone, a session is left out only if its project has been deleted.
      while (reached < lastSeq && !ctx.stopping.aborted)
        reached = (await index([id])).get(id) ?? lastSeq;
    }
  }
}
