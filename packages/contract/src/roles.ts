/** In rising order: each role may do all that the ones before it may. */
export const projectRoles = ['viewer', 'developer', 'maintainer'] as const;
export type ProjectRole = (typeof projectRoles)[number];

export function roleAllows(held: ProjectRole, needed: ProjectRole): boolean {
  return projectRoles.indexOf(held) >= projectRoles.indexOf(needed);
}
