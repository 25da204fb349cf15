import path from 'node:path';
import { type Commit, commitTree, haveSameFiles } from './commits.ts';
import { mergeTrees } from './merge.ts';
import { git } from './run-git.ts';
import { withScratchFolder } from './scratch-folder.ts';

/** `tree`, with `paths` as they are in `source`. */
function takePaths(clone: string, tree: string, paths: string[], source: string): Promise<string> {
  return withScratchFolder(async (folder) => {
    const env = { GIT_INDEX_FILE: path.join(folder, 'index') };
    const removals = paths.map((each) => `0 ${'0'.repeat(tree.length)}\t${each}\0`).join('');
    const entries = await git(clone, ['ls-tree', '-r', '-z', source, '--', ...paths]);
    await git(clone, ['read-tree', tree], { env });
    await git(clone, ['update-index', '-z', '--index-info'], { env, input: removals + entries });
    return (await git(clone, ['write-tree'], { env })).trim();
  });
}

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
