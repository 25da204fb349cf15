import path from 'node:path';
import { GitError } from './git-error.ts';
import { git } from './run-git.ts';

/**
 * A repository at one commit. Everything is read from git's objects and nothing from the file
 * system, so no path, symlink or ignored file can lead anywhere else.
 */
export interface Snapshot {
  clone: string;
  commit: string;
  signal?: AbortSignal;
}

export interface TreeEntry {
  path: string;
  isSubmodule: boolean;
}

/** A path from the repository's root, which is itself `.`. */
export function repositoryPath(input: string): string {
  const relative = path.posix.normalize(input.trim().replace(/^\/+/, '')).replace(/\/$/, '');
  if (relative.split('/')[0] === '..' || /\p{Cc}/u.test(relative)) {
    throw new GitError(
      'not_found',
      `"${input}" is outside the repository. Use a path from its root.`,
    );
  }
  return relative;
}

/** Every file and submodule at or under `folder`. */
export async function listFiles(
  { clone, commit, signal }: Snapshot,
  folder = '.',
): Promise<TreeEntry[]> {
  const output = await git(clone, ['ls-tree', '-r', '-z', commit, '--', repositoryPath(folder)], {
    signal,
  });
  return output
    .split('\0')
    .filter(Boolean)
    .map((line) => ({
      path: line.slice(line.indexOf('\t') + 1),
      isSubmodule: line.startsWith('160000'),
    }));
}

/** One line a commit, newest first: short id, date, author and subject. */
export function readLog(
  { clone, commit, signal }: Snapshot,
  { under = '.', count }: { under?: string; count: number },
): Promise<string> {
  const format = '--format=%h %as %an: %s';
  const only = repositoryPath(under);
  return git(clone, ['log', format, `-${count}`, commit, '--', ...(only === '.' ? [] : [only])], {
    signal,
  });
}
