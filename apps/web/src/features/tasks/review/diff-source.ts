import type { ChangedFile } from '@rumo/contract';

/** Where the files of a diff can be read whole. */
export interface DiffSource {
  projectId: string;
  baseCommit: string;
  commit: string;
  /** Its old side is an earlier state of the task, so only its new side's numbers mean anything to the agent. */
  isSinceReview: boolean;
}

/** Not a symlink or a submodule, and not missing. */
export function isRegular(mode: ChangedFile['mode']): boolean {
  return mode?.startsWith('100') ?? false;
}
