import type { Project } from '@rumo/contract';

/** For a project that has no other home than Rumo. The path is quoted, as a data folder's often has a space. */
export function cloneCommand({ clonePath }: Project): string {
  return `git clone '${(clonePath ?? '').replaceAll("'", String.raw`'\''`)}'`;
}
