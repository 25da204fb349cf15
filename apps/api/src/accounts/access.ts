import { type ProjectRole, roleAllows } from '@rumo/contract';
import type { Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { Prisma } from '../platform/database/client.ts';
import { notFound, RumoError } from '../platform/errors.ts';

export function visibleProjects(caller: Caller): Prisma.ProjectWhereInput {
  return caller.admin ? {} : { members: { some: { userId: caller.id } } };
}

export function roleOf(
  caller: Caller,
  asMember: ProjectRole | null | undefined,
): ProjectRole | null {
  return caller.admin ? 'maintainer' : (asMember ?? null);
}

export function requireAdmin(caller: Caller, to = 'do this'): void {
  if (!caller.admin) throw new RumoError('forbidden', `Only an admin may ${to}. Ask one.`);
}

/** The caller's role in a project, if it is high enough and any session named is the project's own. */
export async function requireRole(
  ctx: Context,
  options: { caller: Caller; needed: ProjectRole; projectId?: string; sessionId?: string },
): Promise<ProjectRole> {
  const { caller, needed, projectId = null, sessionId = null } = options;
  const [found] = await ctx.db.$queryRaw<{ role: ProjectRole | null; hasSession: boolean }[]>`
    SELECT
      (SELECT role::text FROM members WHERE project_id = projects.id AND user_id = ${caller.id}::uuid) AS role,
      EXISTS (
        SELECT FROM sessions WHERE id = ${sessionId}::uuid AND project_id = projects.id AND deleted_at IS NULL
      ) AS "hasSession"
    FROM projects WHERE id = ${projectId}::uuid`;

  const role = found && roleOf(caller, found.role);
  if (!role) throw notFound('project');
  if (sessionId && !found.hasSession) throw notFound('session');
  if (roleAllows(role, needed)) return role;
  throw new RumoError(
    'forbidden',
    `This needs the ${needed} role, and yours is ${role}. Ask a maintainer of the project.`,
  );
}
