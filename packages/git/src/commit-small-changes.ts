import { lstat } from 'node:fs/promises';
import path from 'node:path';
import { commitWorktree, type Saved } from './commit-worktree.ts';
import { listPaths, type Worktree } from './worktree.ts';

const maxFileBytes = 1_000_000;
const maxNewBytes = 5_000_000;
const maxNewFiles = 1000;

async function findChangedFiles(
  worktree: Worktree,
): Promise<{ name: string; size: number; isNew: boolean }[]> {
  const listed = await listPaths(worktree, '-t', '--others', '--modified', '--exclude-standard');
  return Promise.all(
    listed.map(async (line) => {
      const name = line.slice(2);
      // A file that has been deleted is listed too.
      const { size } = await lstat(path.join(worktree.folder, name)).catch(() => ({ size: 0 }));
      return { name, size, isNew: line.startsWith('?') };
    }),
  );
}

/**
 * Commits work that is still going on. Nothing is ever removed from a clone, and the next command may delete
 * what the last one wrote. So it skips large files, and all the new ones if they are too much together.
 */
export async function commitSmallChanges(
  worktree: Worktree,
  ref: string,
  givenCommits: string[],
): Promise<Saved & { skipped: string[] }> {
  const changes = await findChangedFiles(worktree);
  const large = changes.filter(({ size }) => size > maxFileBytes);
  const added = changes.filter(({ isNew, size }) => isNew && size <= maxFileBytes);
  const addedBytes = added.reduce((sum, { size }) => sum + size, 0);
  const allNewFiles = added.length > maxNewFiles || addedBytes > maxNewBytes;

  const files = large.map(({ name }) => name);
  const saved = await commitWorktree(worktree, ref, givenCommits, { files, allNewFiles });
  return { ...saved, skipped: allNewFiles ? [...files, ...added.map(({ name }) => name)] : files };
}
