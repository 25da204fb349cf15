import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { commitScratch } from './commits.ts';
import { GitError } from './git-error.ts';
import { git, gitFailure, tryGit } from './run-git.ts';
import { withScratchFolder } from './scratch-folder.ts';
import { listFiles } from './snapshot.ts';

export interface Sides {
  base: string;
  ours: string;
  theirs: string;
}

export interface Merge {
  /** Where there are conflicts, its files hold the markers. */
  tree: string;
  conflicts: string[];
  /** git's account of each conflict. Some kinds, such as a deleted or binary file, leave no markers. */
  explanation: string;
}

async function runMerge(
  clone: string,
  { base, ours, theirs }: Sides,
  flags: string[],
): Promise<Merge> {
  // Before 2.40 git cannot be told the base. Giving both sides that one parent has the same effect.
  const [first = '', second = ''] = await Promise.all(
    [ours, theirs].map((tree) => commitScratch(clone, tree, base)),
  );
  const result = await tryGit([
    `--git-dir=${clone}`,
    ...flags,
    'merge-tree',
    '--write-tree',
    '--name-only',
    '-z',
    first,
    second,
  ]);
  // A conflict and a failure both exit with 1; only a conflict prints a tree.
  const [tree = '', ...fields] = result.stdout.split('\0');
  if (/^usage:|unknown rev --write-tree/m.test(result.stderr)) {
    throw new GitError('unavailable', 'Merging needs git 2.38 or later on the Rumo server.');
  }
  if (!/^[\da-f]{40,}$/.test(tree)) throw gitFailure(result);

  const explanation = fields.filter((field) => /^(CONFLICT \(.*\):|warning:)/.test(field)).join('');
  return {
    tree,
    conflicts: fields.slice(0, fields.indexOf('')),
    explanation: explanation
      .replaceAll(first, 'the first side')
      .replaceAll(second, 'the second side')
      .trim(),
  };
}

/**
 * Merges what `ours` and `theirs` each changed since `base`, without a working tree. It follows the
 * `.gitattributes` of `theirs`, which git reads only from a folder, so it is given one that holds just those.
 */
export async function mergeTrees(clone: string, sides: Sides): Promise<Merge> {
  const attributeFiles = (await listFiles({ clone, commit: sides.theirs }))
    .map((entry) => entry.path)
    .filter((file) => path.posix.basename(file) === '.gitattributes');
  if (attributeFiles.length === 0) return runMerge(clone, sides, []);

  return withScratchFolder(async (scratch) => {
    const folder = path.join(scratch, 'files');
    const inFolder = ['-C', folder, `--work-tree=${folder}`];
    const env = { GIT_INDEX_FILE: path.join(scratch, 'index') };
    await mkdir(folder);
    await git(clone, [...inFolder, 'read-tree', sides.theirs], { env });
    await git(clone, [...inFolder, 'checkout-index', '-z', '--stdin'], {
      env,
      input: attributeFiles.join('\0'),
    });
    return runMerge(clone, sides, inFolder);
  });
}
