import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { readLooseRef } from './refs.ts';
import type { Worktree } from './worktree.ts';

// A save leaves strays out, and what is a stray depends on the commits that the task was given.
// A commit that a merge or a person made may hold some, so the mark says which one a save made.

function markFile({ gitDir }: Worktree): string {
  return path.join(gitDir, 'rumo-saved');
}

function markOf(commit: string, givenCommits: string[]): string {
  return [commit, ...givenCommits].join(' ');
}

export function markSaved(
  worktree: Worktree,
  commit: string,
  givenCommits: string[],
): Promise<void> {
  return writeFile(markFile(worktree), markOf(commit, givenCommits));
}

/** The commit that `ref` names, if saving its own files would give it again. */
export async function findSavedTip(
  worktree: Worktree,
  ref: string,
  givenCommits: string[],
): Promise<string | null> {
  const tip = await readLooseRef(worktree.clone, ref);
  if (tip === null || givenCommits.every((given) => given === tip)) return tip;
  const mark = await readFile(markFile(worktree), 'utf8').catch(() => null);
  return mark === markOf(tip, givenCommits) ? tip : null;
}
