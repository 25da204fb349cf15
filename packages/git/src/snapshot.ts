import path from 'node:path';
import { LRUCache } from 'lru-cache';
import { GitError } from './git-error.ts';
import { git } from './run-git.ts';

/**
 * A repository at one commit. Everything is read from git's objects and nothing from the file
 * system, so no path, symlink or ignored file can lead anywhere else.
 */
export interface Snapshot {
  clone: string;
  /** An id, never a name that can move: what is read of it is remembered. */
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

/** Text with its accents composed, and with them apart. The two look alike, and git tells them apart. */
export function spellingsOf(text: string): string[] {
  return [...new Set([text, text.normalize('NFC'), text.normalize('NFD')])];
}

/** Remembers what `read` gives for the commits that were read last, since a commit never changes. */
export function oncePerCommit<Result>(
  read: (snapshot: Snapshot) => Promise<Result>,
): (snapshot: Snapshot) => Promise<Result> {
  const remembered = new LRUCache<string, { result: Result }, Snapshot>({
    max: 16,
    // A reading that is pushed out before it ends is still given to those who wait for it.
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context }) => ({ result: await read(context) }),
  });
  return async ({ clone, commit }) =>
    (await remembered.forceFetch(`${clone} ${commit}`, { context: { clone, commit } })).result;
}

const listAllFiles = oncePerCommit(async ({ clone, commit }): Promise<TreeEntry[]> => {
  const output = await git(clone, ['ls-tree', '-r', '-z', commit]);
  return output
    .split('\0')
    .filter(Boolean)
    .map((line) => ({
      path: line.slice(line.indexOf('\t') + 1),
      isSubmodule: line.startsWith('160000'),
    }));
});

/** Every file and submodule at or under `folder`. */
export async function listFiles(snapshot: Snapshot, folder = '.'): Promise<readonly TreeEntry[]> {
  const prefix = `${repositoryPath(folder).normalize()}/`;
  const entries = await listAllFiles(snapshot);
  return prefix === './'
    ? entries
    : entries.filter((entry) => `${entry.path.normalize()}/`.startsWith(prefix));
}
