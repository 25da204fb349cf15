import { type Run, toStorable } from '@rumo/contract';
import { branchTip, clonePath, fetchTip, GitError, type Snapshot } from '@rumo/git';

/** The tip of the base branch as it is now. A source that is out of reach leaves the last copy, and the reason. */
export async function openSnapshot(
  dataDir: string,
  { id, source, baseBranch: branch }: Run['project'],
  signal: AbortSignal,
): Promise<{ snapshot: Snapshot; refreshError?: string }> {
  const clone = clonePath(dataDir, id);
  let commit: string | undefined;
  let refreshError: string | undefined;
  try {
    if (source) commit = await fetchTip(clone, { source, branch, signal });
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    refreshError = toStorable(error.message);
  }
  commit ??= await branchTip(clone, branch);
  return { snapshot: { clone, commit, signal }, refreshError };
}
