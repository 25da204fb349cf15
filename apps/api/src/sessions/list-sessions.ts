import type { Page, PageQuery, QueryOf, Session } from '@rumo/contract';
import { visibleProjectIds } from '../accounts/access.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { parseCursor, toPage } from '../platform/paging.ts';
import { sessionJson } from './session-json.ts';

const timeColumns = {
  createdAt: Prisma.sql`created_at`,
  lastActivityAt: Prisma.sql`last_activity_at`,
};
type Order = keyof typeof timeColumns;

/** Ends a query of sessions whose WHERE has begun. */
export function pageClauses({ limit, cursor }: PageQuery, by: Order): Prisma.Sql {
  const after = cursor && parseCursor(cursor);
  const older = after
    ? Prisma.sql`AND (${timeColumns[by]}, id) < (${after.at.toISOString()}::timestamptz, ${after.lastId}::uuid)`
    : Prisma.empty;
  return Prisma.sql`${older} ORDER BY ${timeColumns[by]} DESC, id DESC LIMIT ${limit + 1}`;
}

/**
 * Each project, status and kind is a shelf that an index keeps in order. Merging the top of each costs
 * the same however many sessions there are, and however few of them match.
 */
export async function listSessions(
  ctx: Context,
  options: QueryOf<'listRecentSessions'> & { caller: Caller; by: Order },
): Promise<Page<Session>> {
  const { caller, projectId = null, kind = null, status = null, limit, by } = options;
  const rows = await ctx.query<{ session: Session }>(Prisma.sql`
    SELECT ${sessionJson} AS session FROM (
      SELECT top.* FROM (${visibleProjectIds(caller)}) AS project (id),
        (VALUES ('active'::session_status), ('closed')) AS statuses (status),
        (VALUES ('consultiva'::session_kind), ('criativa')) AS kinds (kind),
        LATERAL (
          SELECT * FROM sessions
          WHERE project_id = project.id AND status = statuses.status AND kind = kinds.kind AND deleted_at IS NULL
          ${pageClauses(options, by)}
        ) AS top
      WHERE (project.id = ${projectId}::uuid) IS NOT FALSE
        AND (statuses.status = ${status}::session_status) IS NOT FALSE
        AND (kinds.kind = ${kind}::session_kind) IS NOT FALSE
      ORDER BY ${timeColumns[by]} DESC, top.id DESC LIMIT ${limit + 1}
    ) AS session
    ORDER BY ${timeColumns[by]} DESC, id DESC`);
  const sessions = rows.map(({ session }) => session);
  return toPage(sessions, limit, (session) => session[by]);
}
