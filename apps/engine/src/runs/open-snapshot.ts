import { type Run, toStorable } from '@rumo/contract';
import { branchTip, clonePath, GitError, refreshClone, type Snapshot } from '@rumo/git';

/** The tip of the base branch, freshly fetched. A source that is out of reach leaves the last copy, and the reason. */
export async function openSnapshot(
  dataDir: string,
  { id, source, baseBranch }: Run['project'],
  signal: AbortSignal,
): Promise<{ snapshot: Snapshot; refreshError?: string }> {
  const clone = clonePath(dataDir, id);
  let refreshError;
  try {
    if (source) await refreshClone(clone, source, signal);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    refreshError = toStorable(error.message);
  }
  return { snapshot: { clone, commit: await branchTip(clone, baseBranch), signal }, refreshError };
}
