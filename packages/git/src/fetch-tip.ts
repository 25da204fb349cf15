import { stat } from 'node:fs/promises';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import { branchTip } from './branches.ts';
import { GitError } from './git-error.ts';
import { readLooseRef } from './refs.ts';
import { refreshClone } from './refresh.ts';
import { isPathSource, type Source } from './source.ts';

const fetched = new LRUCache<string, { stamp: string; commit: string }>({ max: 1000 });

/** Changes whenever the branch of a checkout on this machine moves. It is `null` if only git can tell. */
async function stampOf(source: Source, branch: string): Promise<string | null> {
  if (!isPathSource(source)) return null;
  const gitDir = path.join(source.location, '.git');
  const loose = await readLooseRef(gitDir, `refs/heads/${branch}`);
  if (loose !== null) return /^[\da-f]+$/.test(loose) ? loose : null;
  // git replaces this file whenever it changes it.
  return stat(path.join(gitDir, 'packed-refs'), { bigint: true }).then(
    ({ ino, mtimeNs }) => `${ino} ${mtimeNs}`,
    () => null,
  );
}

/** The commit that a branch of the source is at now, fetched into the clone unless it is known to be there. */
async function fetchTip(
  clone: string,
  { source, branch, signal }: { source: Source; branch: string; signal?: AbortSignal },
): Promise<string> {
  const key = `${clone} ${branch}`;
  const stamp = await stampOf(source, branch);
  const known = fetched.get(key);
  if (known?.stamp === stamp) return known.commit;

  fetched.delete(key);
  await refreshClone(clone, source, signal);
  const commit = await branchTip(clone, branch);
  // A branch that moved during the fetch may later move back to the stamp, which then names another commit.
  if (stamp !== null && stamp === (await stampOf(source, branch)))
    fetched.set(key, { stamp, commit });
  return commit;
}

/** The tip of a branch as it is now. A source that is out of reach leaves the last copy, and the reason. */
export async function latestTip(
  clone: string,
  { source, branch, signal }: { source: Source | null; branch: string; signal?: AbortSignal },
): Promise<{ commit: string; refreshError?: string }> {
  let refreshError: string | undefined;
  try {
    if (source) return { commit: await fetchTip(clone, { source, branch, signal }) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    refreshError = error.message;
  }
  return { commit: await branchTip(clone, branch), refreshError };
}
