import { git } from './run-git.ts';

const identity = ['-c', 'user.name=Rumo', '-c', 'user.email=rumo@localhost'];

/** Makes a commit of the files of `tree`, which may itself be a commit. No ref moves. */
export async function commitTree(
  clone: string,
  { tree, parents, message }: { tree: string; parents: string[]; message: string },
): Promise<string> {
  const flags = [...new Set(parents)].flatMap((parent) => ['-p', parent]);
  const commit = await git(clone, [...identity, 'commit-tree', ...flags, `${tree}^{tree}`], {
    input: `${message.trim()}\n`,
  });
  return commit.trim();
}

export async function haveSameFiles(clone: string, one: string, other: string): Promise<boolean> {
  const trees = await git(clone, ['rev-parse', `${one}^{tree}`, `${other}^{tree}`]);
  return new Set(trees.trim().split('\n')).size === 1;
}

/** A commit counts as its own ancestor. */
export async function isAncestor(
  clone: string,
  ancestor: string,
  commit: string,
): Promise<boolean> {
  return (await git(clone, ['rev-list', '-1', ancestor, `^${commit}`])) === '';
}

/** The commits on the main line of `to` that `from` lacks, oldest first. */
export async function listCommits(
  clone: string,
  { from, to }: { from: string; to: string },
): Promise<{ commit: string; subject: string }[]> {
  const output = await git(clone, [
    'log',
    '--first-parent',
    '--reverse',
    '--format=%H%x00%s',
    `${from}..${to}`,
  ]);
  return output
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [commit = '', subject = ''] = line.split('\0');
      return { commit, subject };
    });
}
