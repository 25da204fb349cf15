import { lstat } from 'node:fs/promises';
import path from 'node:path';
import { commitChanges, type Saved } from './commit-worktree.ts';
import type { StatusEntry } from './status.ts';
import { listChanges, type Worktree } from './worktree.ts';

const maxFileBytes = 1_000_000;
const maxNewBytes = 5_000_000;
const maxNewFiles = 1000;

interface ChangedFile {
  name: string;
  size: number;
  isNew: boolean;
  isDeleted: boolean;
}

/** The symlink that has taken the place of one of a path's folders, if any has. */
async function findLinkAbove({ folder }: Worktree, name: string): Promise<string | undefined> {
  for (const { index } of name.matchAll(/\//g)) {
    const found = await lstat(path.join(folder, name.slice(0, index))).catch(() => null);
    if (!found?.isDirectory()) return found?.isSymbolicLink() ? name.slice(0, index) : undefined;
  }
  return undefined;
}

async function measure(
  worktree: Worktree,
  { path: name, isNew, isRemoved }: StatusEntry,
): Promise<ChangedFile> {
  // git refuses to be told of a path beyond a link, so the link waits in its place.
  const link = isRemoved && (await findLinkAbove(worktree, name));
  if (link) return { name: link, size: 0, isNew, isDeleted: true };
  const found = await lstat(path.join(worktree.folder, name)).catch(() => null);
  return { name, size: found?.size ?? 0, isNew, isDeleted: !found };
}

/**
 * Commits work that is still going on. Nothing is ever removed from a clone, and the next command may delete
 * what the last one wrote. So it skips large files, and all the new ones if they are too much together.
 * Deletions then wait too, or the commit would lose a file that was only moved.
 */
export async function commitSmallChanges(
  worktree: Worktree,
  ref: string,
  givenCommits: string[],
): Promise<Saved & { skipped: string[] }> {
  const changes = await Promise.all(
    (await listChanges(worktree)).map((each) => measure(worktree, each)),
  );
  const large = changes.filter(({ size }) => size > maxFileBytes);
  const added = changes.filter(({ isNew, size }) => isNew && size <= maxFileBytes);
  const addedBytes = added.reduce((sum, { size }) => sum + size, 0);
  const allNewFiles = added.length > maxNewFiles || addedBytes > maxNewBytes;

  const skipsNewFile = allNewFiles || large.some(({ isNew }) => isNew);
  const deleted = skipsNewFile ? changes.filter(({ isDeleted }) => isDeleted) : [];

  const files = [...new Set([...large, ...deleted].map(({ name }) => name))];
  const saved = await commitChanges(worktree, ref, givenCommits, {
    hasChanges: changes.length > 0,
    files,
    allNewFiles,
  });
  return { ...saved, skipped: allNewFiles ? [...files, ...added.map(({ name }) => name)] : files };
}
