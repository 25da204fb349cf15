import {
  forge,
  type Page,
  type PageQuery,
  type Project,
  type ProjectRole,
  workSettings,
} from '@rumo/contract';
import { clonePath } from '@rumo/git';
import { roleOf, visibleProjects } from '../accounts/access.ts';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { readPage } from '../platform/paging.ts';

export function toProject(ctx: Context, row: ProjectRow, role: ProjectRole): Project {
  return {
    id: row.id,
    name: row.name,
    source: row.source,
    clonePath: row.source === null ? clonePath(ctx.dataDir, row.id) : null,
    baseBranch: row.baseBranch,
    forge: forge.nullable().parse(row.forge),
    initialSessionId: row.initialSessionId,
    role,
    ...workSettings.strip().parse(row),
    setupHosts: row.setupHosts,
    createdAt: row.createdAt.toISOString(),
  };
}

export function getProjectRow(ctx: Context, projectId: string): Promise<ProjectRow> {
  return ctx.db.project.findUniqueOrThrow({ where: { id: projectId } });
}

export function listProjects(
  ctx: Context,
  { caller, isExample, ...query }: PageQuery & { caller: Caller; isExample?: true },
): Promise<Page<Project>> {
  return readPage(
    query,
    (page) =>
      ctx.db.project.findMany({
        ...page,
        where: { ...page.where, ...visibleProjects(caller), isExample },
        include: { members: { where: { userId: caller.id } } },
      }),
    (row) => toProject(ctx, row, roleOf(caller, row.members[0]?.role) ?? 'viewer'),
  );
}
