import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { commitTree, haveSameFiles } from './commits.ts';
import { setRef } from './refs.ts';
import { git, type GitOptions } from './run-git.ts';

/** A folder of files that belongs to a clone. Whatever runs in it can write anything there. */
export interface Worktree {
  clone: string;
  folder: string;
  /** Its index and HEAD. Always named outright: the `.git` in the folder is never believed. */
  gitDir: string;
}

function excludesFile({ gitDir }: Worktree): string {
  return path.join(gitDir, 'rumo-excludes');
}

/** No filter is configured in a clone, and the account's configuration is not read, so no file can make this run a program. */
function inWorktree(worktree: Worktree, args: string[], options?: GitOptions): Promise<string> {
  const { folder, gitDir } = worktree;
  const place = [
    '-C',
    folder,
    `--work-tree=${folder}`,
    '-c',
    `core.excludesFile=${excludesFile(worktree)}`,
  ];
  return git(gitDir, [...place, ...args], options);
}

async function listPaths(worktree: Worktree, ...flags: string[]): Promise<string[]> {
  return (await inWorktree(worktree, ['ls-files', '-z', ...flags])).split('\0').filter(Boolean);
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

/** Keeps the files that are untracked now, such as installed packages, out of every later commit. */
export async function excludeUntracked(worktree: Worktree): Promise<void> {
  const untracked = await listPaths(
    worktree,
    '--others',
    '--exclude-standard',
    '--directory',
    '--no-empty-directory',
  );
  const patterns = untracked.map(
    (each) => `/${each.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}\n`,
  );
  await writeFile(excludesFile(worktree), patterns.join(''));
}

export async function isIgnored(worktree: Worktree, file: string): Promise<boolean> {
  return (
    (await listPaths(worktree, '--others', '--ignored', '--exclude-standard', '--', file)).length >
    0
  );
}

/** Commits whatever has changed onto `ref`, and gives its tip. */
export async function commitWorktree(worktree: Worktree, ref: string): Promise<string> {
  // git would run `status` in a repository inside this one, under a configuration that an agent wrote.
  const staged = await listPaths(worktree, '--stage');
  const nested = [
    ...staged
      .filter((line) => line.startsWith('160000'))
      .map((line) => line.slice(line.indexOf('\t') + 1)),
    ...(await listPaths(worktree, '--others', '--exclude-standard')).filter((each) =>
      each.endsWith('/'),
    ),
  ];
  await inWorktree(worktree, ['add', '--all', '--pathspec-from-file=-', '--pathspec-file-nul'], {
    input: [':/', ...nested.map((each) => `:(exclude,literal)${each}`)].join('\0'),
    env: { GIT_LITERAL_PATHSPECS: '0' },
  });

  const { clone } = worktree;
  const tree = (await inWorktree(worktree, ['write-tree'])).trim();
  const tip = (await git(clone, ['rev-parse', ref])).trim();
  if (await haveSameFiles(clone, tree, tip)) return tip;
  const commit = await commitTree(clone, { tree, parents: [tip], message: 'Work in progress' });
  await setRef(clone, ref, commit, tip);
  return commit;
}
