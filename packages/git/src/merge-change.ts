import { type Change, commitTree } from './commits.ts';
import { type Merge, mergeTrees } from './merge.ts';

/** Brings a change up to `tip`. With conflicts, the new commit is the merge as git left it. */
export async function mergeChange(
  clone: string,
  change: Change,
  tip: string,
): Promise<Change & Omit<Merge, 'tree'>> {
  if (tip === change.baseCommit) return { ...change, conflicts: [], explanation: '' };
  const { tree, ...merge } = await mergeTrees(clone, {
    base: change.baseCommit,
    ours: change.commit,
    theirs: tip,
  });
  const message = 'Merge the workstream';
  const commit = await commitTree(clone, { tree, parents: [change.commit, tip], message });
  return { baseCommit: tip, commit, ...merge };
}
