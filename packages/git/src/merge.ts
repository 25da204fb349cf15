import { commitTree } from './commits.ts';
import { GitError } from './git-error.ts';
import { gitFailure, tryGit } from './run-git.ts';
import { searchFiles } from './search.ts';
import type { Snapshot } from './snapshot.ts';

export interface Merge {
  /** Where there are conflicts, its files hold the markers. */
  tree: string;
  conflicts: string[];
  /** git's account of each conflict. Some kinds, such as a deleted or binary file, leave no markers. */
  explanation: string;
}

/** Merges what `ours` and `theirs` each changed since `base`, without a working tree. */
export async function mergeTrees(
  clone: string,
  { base, ours, theirs }: { base: string; ours: string; theirs: string },
): Promise<Merge> {
  // Before 2.40 git cannot be told the base. Giving both sides that one parent has the same effect.
  const [first = '', second = ''] = await Promise.all(
    [ours, theirs].map((tree, side) =>
      commitTree(clone, { tree, parents: [base], message: `Side ${side}` }),
    ),
  );
  const result = await tryGit([
    `--git-dir=${clone}`,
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

/** Those of `paths` that hold a marker as `mergeTrees` writes them. */
export async function findConflictMarkers(snapshot: Snapshot, paths: string[]): Promise<string[]> {
  const { matches } = await searchFiles(snapshot, {
    query: '^(<{7,}|>{7,}) [0-9a-f]{40}',
    regex: true,
  });
  return paths.filter((each) => matches.some((match) => match.path === each));
}
