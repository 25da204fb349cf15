import { parseTag, type Session, type SessionStatus } from '@rumo/contract';
import { visibleProjectIds } from '../accounts/access.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { invalidFields, notFound } from '../platform/errors.ts';
import { sessionJson } from './session-json.ts';

interface SessionFilter {
  id?: string;
  ids?: string[];
  tag?: string;
  projectId?: string;
  status?: SessionStatus;
  /** Its log holds `execution.activated`. */
  activated?: true;
  visibleTo?: Caller;
}

/** Never a deleted one. */
export async function findSessions(ctx: Context, filter: SessionFilter): Promise<Session[]> {
  const { id, ids, tag, projectId, status, activated, visibleTo } = filter;
  const conditions = [
    Prisma.sql`deleted_at IS NULL`,
    id !== undefined && Prisma.sql`id = ${id}::uuid`,
    ids && Prisma.sql`id = ANY(${ids}::uuid[])`,
    tag !== undefined && Prisma.sql`tag = ${tag}`,
    projectId !== undefined && Prisma.sql`project_id = ${projectId}::uuid`,
    status && Prisma.sql`status = ${status}::session_status`,
    activated && Prisma.sql`activated`,
    visibleTo && Prisma.sql`project_id IN (${visibleProjectIds(visibleTo)})`,
  ].filter(Boolean);
  const rows = await ctx.query<{ session: Session }>(Prisma.sql`
    SELECT ${sessionJson} AS session FROM sessions AS session WHERE ${Prisma.join(conditions, ' AND ')}`);
  return rows.map(({ session }) => session);
}

export async function findSession(ctx: Context, filter: SessionFilter): Promise<Session | null> {
  return (await findSessions(ctx, filter))[0] ?? null;
}

export async function getSession(ctx: Context, filter: SessionFilter): Promise<Session> {
  const session = await findSession(ctx, filter);
  if (!session) throw notFound('session');
  return session;
}

export function getSessionByHashtag(
  ctx: Context,
  options: { caller: Caller; tag: string },
): Promise<Session> {
  const tag = parseTag(options.tag);
  if (!tag)
    throw invalidFields(
      [{ field: 'tag', message: 'must be the 8 hex digits of a hashtag' }],
      'not_found',
    );
  return getSession(ctx, { tag, visibleTo: options.caller });
}
