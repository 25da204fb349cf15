import { type Commit, commitTree, haveSameFiles } from './commits.ts';
import { mergeTrees } from './merge.ts';
import { takePaths } from './write-files.ts';

/**
 * Copies `commits` on top of `onto`, each with its message and date, and ends with the files of `result`.
 * A path that conflicts on the way is taken from `result` too. A commit that then changes nothing is left out.
 */
export async function replay(
  clone: string,
  commits: Commit[],
  { onto, result }: { onto: string; result: string },
): Promise<string> {
  async function apply(
    { commit, parents: [base = commit] }: Commit,
    theirs: string,
  ): Promise<string> {
    const { tree, conflicts } = await mergeTrees(clone, { base, ours: commit, theirs });
    return conflicts.length > 0 ? takePaths(clone, tree, conflicts, result) : tree;
  }

  let tip = onto;
  for (const each of commits) {
    const tree = each === commits.at(-1) ? result : await apply(each, tip);
    if (!(await haveSameFiles(clone, tree, tip)))
      tip = await commitTree(clone, { ...each, tree, parents: [tip] });
  }
  return tip;
}
