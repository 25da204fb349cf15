import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gitFailure, type GitOptions, type GitResult, tryGit } from './run-git.ts';
import { parseStatus, statusArgs, type StatusEntry } from './status.ts';

/** A folder of files that belongs to a clone. Whatever runs in it can write anything there. */
export interface Worktree {
  clone: string;
  folder: string;
  /** Its index and HEAD. Always named outright: the `.git` in the folder is never believed. */
  gitDir: string;
  /** Needed while commands run in it: they could swap a folder for a symlink as git reads it. */
  confine?: GitOptions['confine'];
}

/** git would wait for ever on a named pipe called .gitignore. */
const longestCommandMs = 5 * 60_000;

/** Names what a setup left behind, which git is to ignore. */
export function excludesFile({ gitDir }: Worktree): string {
  return path.join(gitDir, 'rumo-excludes');
}

/** No filter is configured in a clone, and the account's configuration is not read, so no file can make this run a program. */
export function tryInWorktree(
  worktree: Worktree,
  args: string[],
  options?: GitOptions,
): Promise<GitResult> {
  const { folder, gitDir } = worktree;
  const location = [
    '-C',
    folder,
    `--work-tree=${folder}`,
    '-c',
    `core.excludesFile=${excludesFile(worktree)}`,
  ];
  return tryGit([`--git-dir=${gitDir}`, ...location, ...args], {
    ...options,
    confine: worktree.confine,
    signal: AbortSignal.timeout(longestCommandMs),
  });
}

export async function inWorktree(
  worktree: Worktree,
  args: string[],
  options?: GitOptions,
): Promise<string> {
  const result = await tryInWorktree(worktree, args, options);
  if (result.exitCode !== 0) throw gitFailure(result);
  return result.stdout;
}

export async function listPaths(worktree: Worktree, ...flags: string[]): Promise<string[]> {
  return (await inWorktree(worktree, ['ls-files', '-z', ...flags])).split('\0').filter(Boolean);
}

export async function listChanges(worktree: Worktree): Promise<StatusEntry[]> {
  return parseStatus(await inWorktree(worktree, statusArgs));
}

/** Replaces the tracked files with those of `commit`. HEAD stays. */
export async function checkOut(worktree: Worktree, commit: string): Promise<void> {
  await inWorktree(worktree, ['read-tree', '--reset', '-u', commit]);
}

/**
 * `head` is a commit, or a ref. This lays out what `git worktree add` does, which takes only branches
 * under refs/heads, and which other git commands trip over while it is halfway.
 */
export async function addWorktree(worktree: Worktree, head: string): Promise<void> {
  const { clone, folder, gitDir } = worktree;
  await mkdir(folder, { recursive: true });
  await mkdir(gitDir, { recursive: true });
  const files = {
    commondir: clone,
    HEAD: head.startsWith('refs/') ? `ref: ${head}` : head,
    // git sees a worktree once this one is there.
    gitdir: path.join(folder, '.git'),
  };
  for (const [name, content] of Object.entries(files))
    await writeFile(path.join(gitDir, name), `${content}\n`);
  await writeFile(files.gitdir, `gitdir: ${gitDir}\n`);
}

/** Removes these from a fresh checkout as a sparse one would, so that git does not call them deleted. */
export async function leaveOut(worktree: Worktree, names: string[]): Promise<void> {
  if (names.length === 0) return;
  const input = (await listPaths(worktree, '--', ...names)).join('\0');
  await inWorktree(worktree, ['update-index', '--skip-worktree', '-z', '--stdin'], { input });
  for (const name of names)
    await rm(path.join(worktree.folder, name), { recursive: true, force: true });
}

/** git tries every pattern on every file, so a folder with more files than this is excluded as a whole. */
const maxFilesExcludedByName = 200;

/**
 * Keeps the files that are untracked now out of every later commit. A file that is added beside them
 * later is committed, unless it lies among installed packages.
 */
export async function excludeUntracked(worktree: Worktree): Promise<void> {
  const untracked = ['--others', '--exclude-standard'];
  const topmost = await listPaths(worktree, ...untracked, '--directory', '--no-empty-directory');
  const excluded: string[] = [];
  for (const each of topmost) {
    const isWhole = !each.endsWith('/') || path.basename(each) === 'node_modules';
    const files = isWhole ? [each] : await listPaths(worktree, ...untracked, '--', each);
    excluded.push(...(files.length > maxFilesExcludedByName ? [each] : files));
  }
  const patterns = excluded.map(
    (each) => `/${each.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}\n`,
  );
  await writeFile(excludesFile(worktree), patterns.join(''));
}

/** The files at or under `folder` as they are now. */
export async function listWorktree(
  worktree: Worktree,
  { folder, withIgnored }: { folder: string; withIgnored: boolean },
): Promise<string[]> {
  const scope = ['--cached', '--others', ...(withIgnored ? [] : ['--exclude-standard'])];
  const [all, deleted] = await Promise.all([
    listPaths(worktree, ...scope, '--', folder),
    listPaths(worktree, '--deleted', '--', folder).then((paths) => new Set(paths)),
  ]);
  return all.filter((each) => !deleted.has(each)).toSorted();
}
