import { lstat } from 'node:fs/promises';
import path from 'node:path';
import { findCommit } from './branches.ts';
import { commitTree, haveSameFiles } from './commits.ts';
import { type CheckoutState, readCheckout } from './checkout-state.ts';
import { fetchRef } from './fetch-ref.ts';
import { GitError } from './git-error.ts';
import { git } from './run-git.ts';
import { withScratchFolder } from './scratch-folder.ts';
import type { Source } from './source.ts';

const maxFileBytes = 10_000_000;
const maxBytes = 100_000_000;
const maxFiles = 5000;
const secondsInADay = 86_400;

export interface UncommittedWork {
  /** In the clone. It is `head` itself when nothing is uncommitted. */
  commit: string;
  head: string;
  /** The one that is checked out, if any is. */
  branch: string | null;
  /** What has changed, but stays as it is at `head`: large files, those behind a git filter, and other repositories. */
  leftOut: string[];
}

interface SortedChanges {
  taken: string[];
  removed: string[];
  leftOut: string[];
}

function tooMuch(amount: string): GitError {
  return new GitError(
    'unavailable',
    `The uncommitted work is over ${amount}. Add what is generated to .gitignore, or commit some of it.`,
  );
}

async function sortChanges(folder: string, { changes }: CheckoutState): Promise<SortedChanges> {
  if (changes.length > maxFiles) throw tooMuch(`${maxFiles.toLocaleString('en')} files`);
  const sorted: SortedChanges = { taken: [], removed: [], leftOut: [] };
  let bytes = 0;
  for (const { path: name, isRemoved, isFiltered } of changes) {
    const stats = isRemoved ? null : await lstat(path.join(folder, name)).catch(() => null);
    if (!stats) sorted.removed.push(name);
    else if (isFiltered || stats.isDirectory() || stats.size > maxFileBytes)
      sorted.leftOut.push(name);
    else {
      sorted.taken.push(name);
      bytes += stats.size;
    }
  }
  if (bytes > maxBytes) throw tooMuch(`${maxBytes / 1_000_000} MB`);
  return sorted;
}

/** The clone's git reads the files, with an index of its own, so the checkout's is never locked or refreshed. */
function writeTree(
  clone: string,
  { folder, head, settings }: { folder: string } & CheckoutState,
  { taken, removed }: SortedChanges,
): Promise<string> {
  return withScratchFolder(async (scratch) => {
    const env = { GIT_INDEX_FILE: path.join(scratch, 'index'), GIT_WORK_TREE: folder };
    const run = (args: string[], names: string[] = []): Promise<string> =>
      git(clone, ['-C', folder, ...settings, ...args], {
        env,
        input: names.map((name) => `${name}\0`).join(''),
      });
    await run(['read-tree', head]);
    await run(['update-index', '--force-remove', '-z', '--stdin'], removed);
    await run(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], taken);
    return (await run(['write-tree'])).trim();
  });
}

/** Makes a commit in the clone of what `git status` shows in a checkout. Nothing is written to the checkout. */
export async function commitUncommittedWork(
  clone: string,
  source: Source,
): Promise<UncommittedWork> {
  const folder = source.location;
  const state = await readCheckout(folder);
  const { head, branch } = state;
  if (!(await findCommit(clone, head))) await fetchRef(clone, source, ['HEAD']);
  const changes = await sortChanges(folder, state);
  const tree = await writeTree(clone, { ...state, folder }, changes);

  // The same files give the same commit all day, so an agent is told of them only once.
  const today = Math.floor(Date.now() / 1000 / secondsInADay) * secondsInADay;
  const commit = (await haveSameFiles(clone, tree, head))
    ? head
    : await commitTree(clone, {
        tree,
        parents: [head],
        message: 'Uncommitted work',
        authoredAt: today,
        committedAt: today,
      });
  return { commit, head, branch, leftOut: changes.leftOut };
}
