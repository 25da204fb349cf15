import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { commitTree } from './commits.ts';
import { setRef } from './refs.ts';
import { git, gitFailure, type GitOptions, type GitResult, tryGit } from './run-git.ts';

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
  const place = [
    '-C',
    folder,
    `--work-tree=${folder}`,
    '-c',
    `core.excludesFile=${excludesFile(worktree)}`,
  ];
  return tryGit([`--git-dir=${gitDir}`, ...place, ...args], {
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

/** Removes these from a fresh checkout as a sparse one would, so that git does not call them deleted. */
export async function leaveOut(worktree: Worktree, names: string[]): Promise<void> {
  if (names.length === 0) return;
  const input = (await listPaths(worktree, '--', ...names)).join('\0');
  await inWorktree(worktree, ['update-index', '--skip-worktree', '-z', '--stdin'], { input });
  for (const name of names)
    await rm(path.join(worktree.folder, name), { recursive: true, force: true });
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

export async function isTracked(worktree: Worktree, file: string): Promise<boolean> {
  return (await listPaths(worktree, '--', file)).length > 0;
}

/** Stages all that git will take, and says what it would not. */
async function stageAll(worktree: Worktree): Promise<string[]> {
  // Only one run uses a worktree at a time, so a lock is what a power cut left.
  await rm(path.join(worktree.gitDir, 'index.lock'), { force: true });
  // git would run `status` in a repository inside this one, under a configuration that an agent wrote.
  const listed = await listPaths(worktree, '-t', '--stage', '--others', '--exclude-standard');
  const submodules = listed.flatMap((line) => /^[^?] 160000 [^\t]*\t(.*)$/s.exec(line)?.[1] ?? []);
  const nested = listed.flatMap((line) => /^\? (.*\/)$/s.exec(line)?.[1] ?? []);

  const result = await tryInWorktree(
    worktree,
    ['add', '--all', '--ignore-errors', '--pathspec-from-file=-', '--pathspec-file-nul'],
    {
      input: [':/', ...[...submodules, ...nested].map((each) => `:(exclude,literal)${each}`)].join(
        '\0',
      ),
      env: { GIT_LITERAL_PATHSPECS: '0' },
    },
  );
  if (result.exitCode !== 0 && result.exitCode !== 1) throw gitFailure(result);
  return [
    ...nested.map((each) => `${each} is a repository of its own; remove its .git`),
    ...result.stderr.split('\n').filter((line) => line.startsWith('error:')),
  ];
}

/** Gives the commit that `ref` names, and one of what is staged on top of it. They are the same if their files are. */
async function commitStaged(
  worktree: Worktree,
  ref: string,
): Promise<{ tip: string; commit: string }> {
  const { clone } = worktree;
  const [written, parsed] = await Promise.all([
    inWorktree(worktree, ['write-tree']),
    git(clone, ['rev-list', '-1', '--no-commit-header', '--format=%H %T', ref, '--']),
  ]);
  const [tip = '', treeOfTip] = parsed.trim().split(' ');
  const tree = written.trim();
  if (tree === treeOfTip) return { tip, commit: tip };
  return {
    tip,
    commit: await commitTree(clone, { tree, parents: [tip], message: 'Work in progress' }),
  };
}

/** Commits whatever has changed onto `ref`. Gives its tip, and why anything that is not ignored was left out. */
export async function commitWorktree(
  worktree: Worktree,
  ref: string,
): Promise<{ commit: string; leftOut: string[] }> {
  const { clone } = worktree;
  const leftOut = await stageAll(worktree);
  const { tip, commit } = await commitStaged(worktree, ref);
  if (commit !== tip) await setRef(clone, ref, commit, tip);
  return { commit, leftOut };
}

/** The same for a worktree that a run may be using: it works on a copy of the index, and moves no ref. */
export async function commitAside(worktree: Worktree, tip: string): Promise<string> {
  const aside = { ...worktree, gitDir: await mkdtemp(path.join(tmpdir(), 'rumo-index-')) };
  try {
    await cp(worktree.gitDir, aside.gitDir, {
      recursive: true,
      // git trusts a file's recorded state only if the file is older than the index.
      preserveTimestamps: true,
      filter: (file) => !file.endsWith('.lock'),
    });
    await stageAll(aside);
    return (await commitStaged(aside, tip)).commit;
  } finally {
    await rm(aside.gitDir, { recursive: true, force: true });
  }
}
