import { hashtagOf, parseTag, type Session } from '@rumo/contract';
import { visibleProjects } from '../accounts/access.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { Prisma, SessionRow } from '../platform/database/client.ts';
import { invalidFields, notFound } from '../platform/errors.ts';

export const withWork = {
  runs: {
    where: { OR: [{ taskId: null }, { task: { status: 'working' } }] },
    select: { turnId: true },
  },
  tasks: { select: { id: true } },
} satisfies Prisma.SessionInclude;

export function toSession(row: SessionRow & { runs: unknown[]; tasks: unknown[] }): Session {
  return {
    id: row.id,
    projectId: row.projectId,
    kind: row.kind,
    name: row.name,
    hashtag: hashtagOf(row.id),
    status: row.status,
    lastSeq: row.lastSeq,
    firstMessage: row.firstMessage,
    ideationStarted: row.ideationStarted,
    connectionId: row.connectionId,
    taskCount: row.tasks.length,
    working: row.runs.length > 0,
    lastActivityAt: row.lastActivityAt.toISOString(),
    createdAt: row.createdAt.toISOString(),
  };
}

export async function findSession(
  ctx: Context,
  where: Prisma.SessionWhereInput,
): Promise<Session | null> {
  const row = await ctx.db.session.findFirst({
    where: { ...where, deletedAt: null },
    include: withWork,
  });
  return row && toSession(row);
}

export async function getSession(ctx: Context, where: Prisma.SessionWhereInput): Promise<Session> {
  const session = await findSession(ctx, where);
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
  return getSession(ctx, { tag, project: visibleProjects(options.caller) });
}
