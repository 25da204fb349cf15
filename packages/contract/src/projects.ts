import { z } from 'zod';
import { commitId, id, timestamp } from './primitives.ts';

/** In rising order: each role may do all that the ones before it may. */
export const projectRoles = ['viewer', 'developer', 'maintainer'] as const;
export const projectRole = z.enum(projectRoles);
export type ProjectRole = z.output<typeof projectRole>;

export function roleAllows(held: ProjectRole, needed: ProjectRole): boolean {
  return projectRoles.indexOf(held) >= projectRoles.indexOf(needed);
}

export const project = z
  .object({
    id,
    name: z.string(),
    /** The adopted path or URL, less any password; `null` when Rumo's clone is the only home. */
    source: z.string().nullable(),
    /** Where on the server to clone a project that has no source from. */
    clonePath: z.string().nullable(),
    baseBranch: z.string(),
    /** The creative session that was opened with the project. */
    initialSessionId: id.nullable(),
    /** The caller's own role. An admin is a maintainer everywhere. */
    role: projectRole,
    createdAt: timestamp,
  })
  .meta({ id: 'Project' });
export type Project = z.output<typeof project>;

export const member = z
  .object({ userId: id, name: z.string(), email: z.string(), role: projectRole })
  .meta({ id: 'Member' });
export type Member = z.output<typeof member>;

export const repositoryFile = z.object({ path: z.string(), commit: commitId, text: z.string() });
export type RepositoryFile = z.output<typeof repositoryFile>;
