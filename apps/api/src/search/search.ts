import { type Page, piecesOf, type QueryOf, type SearchResult, sessionLabel } from '@rumo/contract';
import { visibleProjectIds } from '../accounts/access.ts';
import { eventJson } from '../events/event-json.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { badCursor } from '../platform/paging.ts';
import { findSessions } from '../sessions/get-session.ts';
import { type SearchableEvent, shownText } from './searchable-text.ts';
import { snippetOf } from './snippet.ts';
import { toQuery } from './terms.ts';
import { updateSearchIndex } from './update-index.ts';

interface Hit {
  sessionId: string;
  event: SearchableEvent | null;
  taskNumber: number | null;
}

/** Sessions whose label matches come first, then events, newest first. The cursor counts those to skip. */
export async function search(
  ctx: Context,
  { caller, q, projectId, limit, cursor = '0' }: QueryOf<'search'> & { caller: Caller },
): Promise<Page<SearchResult>> {
  if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
  const [skipped, pieces, project] = [Number(cursor), piecesOf(q), projectId ?? null];
  await updateSearchIndex(ctx);

  // MATERIALIZED keeps the planner on the term index, however stale its statistics are.
  const hits = await ctx.db.$queryRaw<Hit[]>`
    WITH matching AS MATERIALIZED (
      SELECT session_id, seq, created_at FROM search_entries
      WHERE terms @@ ${toQuery(pieces)}::tsquery
        AND NOT EXISTS (SELECT FROM unnest(${pieces}::text[]) AS piece WHERE strpos(folded, piece) = 0)
    ), page AS (
      SELECT matching.* FROM matching JOIN sessions ON sessions.id = session_id
      WHERE (${project}::uuid IS NULL OR project_id = ${project}::uuid)
        AND project_id IN (${visibleProjectIds(caller)})
      ORDER BY seq > 0, matching.created_at DESC, session_id, seq DESC
      OFFSET ${skipped} LIMIT ${limit + 1}
    )
    SELECT page.session_id AS "sessionId", tasks.number AS "taskNumber",
      CASE WHEN event.seq IS NOT NULL THEN ${eventJson} END AS event
    FROM page
    LEFT JOIN session_events AS event USING (session_id, seq)
    LEFT JOIN tasks ON tasks.id = event.task_id
    ORDER BY page.seq > 0, page.created_at DESC, page.session_id, page.seq DESC`;

  const found = await findSessions(ctx, { ids: hits.map(({ sessionId }) => sessionId) });
  const sessions = new Map(found.map((session) => [session.id, session]));
  const items = hits.slice(0, limit).flatMap(({ sessionId, event, taskNumber }): SearchResult[] => {
    const session = sessions.get(sessionId);
    if (!session) return [];
    if (!event) return [{ session, snippet: sessionLabel(session), createdAt: session.createdAt }];
    const { seq, createdAt } = event;
    const snippet = snippetOf(shownText(event), pieces);
    return [{ session, seq, taskNumber: taskNumber ?? undefined, snippet, createdAt }];
  });
  return { items, nextCursor: hits.length > limit ? String(skipped + limit) : null };
}
