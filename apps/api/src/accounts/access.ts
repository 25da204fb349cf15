import { type ProjectRole, roleAllows } from '@rumo/contract';
import type { Caller } from '../platform/caller.ts';
import { Prisma } from '../platform/database/client.ts';
import { notFound, RumoError } from '../platform/errors.ts';
import type { Identity } from './authenticate.ts';
import type { Scope } from './find-standing.ts';

export function visibleProjects(caller: Caller): Prisma.ProjectWhereInput {
  return caller.admin ? {} : { members: { some: { userId: caller.id } } };
}

/** The same in SQL, as a query of their ids. */
export function visibleProjectIds(caller: Caller): Prisma.Sql {
  return caller.admin
    ? Prisma.sql`SELECT id FROM projects`
    : Prisma.sql`SELECT project_id FROM members WHERE user_id = ${caller.id}::uuid`;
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
export function requireRole(
  { caller, standing }: Identity,
  { sessionId }: Scope,
  needed: ProjectRole,
): ProjectRole {
  const role = standing.hasProject && roleOf(caller, standing.asMember);
  if (!role) throw notFound('project');
  if (sessionId && !standing.hasSession) throw notFound('session');
  if (roleAllows(role, needed)) return role;
  throw new RumoError(
    'forbidden',
    `This needs the ${needed} role, and yours is ${role}. Ask a maintainer of the project.`,
  );
}
