import { type Run, toStorable } from '@rumo/contract';
import { clonePath, latestTip, type Snapshot } from '@rumo/git';

/** The tip of the base branch as it is now. A source that is out of reach leaves the last copy, and the reason. */
export async function openSnapshot(
  dataDir: string,
  { id, source, baseBranch: branch }: Run['project'],
  signal: AbortSignal,
): Promise<{ snapshot: Snapshot; refreshError?: string }> {
  const clone = clonePath(dataDir, id);
  const { commit, refreshError } = await latestTip(clone, { source, branch, signal });
  return {
    snapshot: { clone, commit, signal },
    refreshError: refreshError && toStorable(refreshError),
  };
}
