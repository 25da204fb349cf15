import { lstat } from 'node:fs/promises';
import path from 'node:path';
import { commitWorktree, type Saved } from './commit-worktree.ts';
import { listPaths, type Worktree } from './worktree.ts';

const maxFileBytes = 1_000_000;
const maxDraftBytes = 5_000_000;
const maxDraftFiles = 1000;

/**
 * Commits work that is still going on. Nothing is ever removed from a clone, and the next command may delete
 * what the last one wrote. So this leaves out large files. If the others are too much as well, it commits nothing and gives `null`.
 */
export async function commitDraft(
  worktree: Worktree,
  ref: string,
  givenCommits: string[],
): Promise<Saved | null> {
  const changed = await listPaths(worktree, '--others', '--modified', '--exclude-standard');
  if (changed.length > maxDraftFiles) return null;
  const large: string[] = [];
  let bytes = 0;
  for (const file of changed) {
    // A file that has been deleted is listed too.
    const { size } = await lstat(path.join(worktree.folder, file)).catch(() => ({ size: 0 }));
    if (size > maxFileBytes) large.push(file);
    else bytes += size;
  }
  return bytes > maxDraftBytes ? null : commitWorktree(worktree, ref, givenCommits, large);
}
