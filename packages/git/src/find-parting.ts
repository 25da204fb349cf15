import { findForkPoints } from './commits.ts';
import { git } from './run-git.ts';

/**
 * Where a commit's line of work left a base branch, even if a merge has since brought it back. It is the
 * commit itself for one on the base's own line, and `null` where the two share no history.
 */
export async function findParting(
  clone: string,
  commit: string,
  baseTip: string,
): Promise<string | null> {
  const [fork = null] = await findForkPoints(clone, commit, baseTip);
  if (fork !== commit) return fork;

  const since = async (flag: string): Promise<string[][]> =>
    (await git(clone, ['rev-list', '--parents', flag, `${commit}..${baseTip}`]))
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split(' '));
  const descendants = new Set((await since('--ancestry-path')).map(([id]) => id));
  const [, beforeMerge] =
    (await since('--first-parent')).findLast(([id]) => descendants.has(id)) ?? [];
  if (!beforeMerge) return commit;
  return (await findForkPoints(clone, commit, beforeMerge))[0] ?? null;
}
