import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import path from 'node:path';
import { commitTree } from './commits.ts';
import { parseRawDiff, type RawChange } from './raw-diff.ts';
import { readLooseRef, setRef } from './refs.ts';
import { git, gitFailure } from './run-git.ts';
import { withScratchFolder } from './scratch-folder.ts';
import { readyMark, type WorkFolder } from './work-folder.ts';
import { inWorktree, listChanges, listPaths, tryInWorktree, type Worktree } from './worktree.ts';

export interface Saved {
  /** The branch's tip. */
  commit: string;
  /** What git would not take though it is not ignored, with the reasons. */
  leftOut: string[];
}

/** What is to stay as it was last committed. */
interface Skip {
  files?: string[];
  allNewFiles?: boolean;
}

/** Stages all that git will take, and says what it would not. */
async function stageAll(worktree: Worktree, skip: Skip = {}, tries = 10): Promise<string[]> {
  // git would run `status` in a repository inside this one, under a configuration that an agent wrote.
  const listed = await listPaths(worktree, '-t', '--stage', '--others', '--exclude-standard');
  const submodules = listed.flatMap((line) => /^[^?] 160000 [^\t]*\t(.*)$/s.exec(line)?.[1] ?? []);
  const nested = listed.flatMap((line) => /^\? (.*\/)$/s.exec(line)?.[1] ?? []);
  const excluded = [...submodules, ...nested, ...(skip.files ?? [])];
  const scope = skip.allNewFiles ? '--update' : '--all';

  const result = await tryInWorktree(
    worktree,
    ['add', scope, '--ignore-errors', '--pathspec-from-file=-', '--pathspec-file-nul'],
    {
      input: [':/', ...excluded.map((each) => `:(exclude,literal)${each}`)].join('\0'),
      env: { GIT_LITERAL_PATHSPECS: '0' },
    },
  );
  // git gives up when a background command removes a file that it has just listed.
  if (tries > 1 && /^fatal: (unable to stat|cannot hash)/m.test(result.stderr))
    return stageAll(worktree, skip, tries - 1);
  if (result.exitCode !== 0 && result.exitCode !== 1) throw gitFailure(result);
  return [
    ...nested.map((each) => `${each} is a repository of its own; remove its .git`),
    ...result.stderr.split('\n').filter((line) => line.startsWith('error:')),
  ];
}

/** New files that were staged before a `.gitignore` named them. */
async function findIgnoredSince(
  worktree: Worktree,
  sinceEach: RawChange[][],
): Promise<RawChange[]> {
  const [added = [], ...others] = sinceEach.map((changes) =>
    changes.filter(({ status }) => status === 'A'),
  );
  if (added.length === 0) return [];
  const ignored = new Set(
    await listPaths(worktree, '--cached', '--ignored', '--exclude-per-directory=.gitignore'),
  );
  return added.filter(
    ({ path: file }) =>
      ignored.has(file) && others.every((each) => each.some((other) => other.path === file)),
  );
}

/** Files whose bytes nobody has changed, but whose line ends `git add` has, as `.gitattributes` asks. */
async function findOnlyNormalized(worktree: Worktree, changes: RawChange[]): Promise<RawChange[]> {
  // git reads these names a line each, and unquotes them.
  const files = changes.filter(
    ({ path: file, oldMode, mode }) =>
      mode === oldMode && mode.startsWith('100') && !/^"|[\r\n]/.test(file),
  );
  if (files.length === 0) return [];
  // If a running command deletes one meanwhile, the rest wait for the next commit.
  const { stdout } = await tryInWorktree(
    worktree,
    ['hash-object', '--no-filters', '--stdin-paths'],
    {
      input: files.map(({ path: file }) => `${file}\n`).join(''),
    },
  );
  const blobs = stdout.split('\n');
  return files.filter(({ oldBlob }, index) => oldBlob === blobs[index]);
}

/** Puts back what is staged though it is no work of the task's, and says whether there was any. */
async function unstageStrays(worktree: Worktree, givenCommits: string[]): Promise<boolean> {
  const sinceEach = await Promise.all(
    givenCommits.map(async (commit) =>
      parseRawDiff(await inWorktree(worktree, ['diff-index', '--cached', '-z', commit, '--'])),
    ),
  );
  const strays = await Promise.all([
    findIgnoredSince(worktree, sinceEach),
    findOnlyNormalized(worktree, sinceEach.flat()),
  ]);
  const input = strays
    .flat()
    .map(({ oldMode, oldBlob, path: file }) => `${oldMode} ${oldBlob}\t${file}\0`)
    .join('');
  if (input) await inWorktree(worktree, ['update-index', '-z', '--index-info'], { input });
  return input !== '';
}

/**
 * Gives the commit that `ref` names, and one of what is staged on top of it. They are the same if their files are.
 * It has the date of its parent, so the same files always give the same commit.
 */
async function commitStaged(
  worktree: Worktree,
  ref: string,
): Promise<{ tip: string; commit: string }> {
  const { clone } = worktree;
  const [written, parsed] = await Promise.all([
    inWorktree(worktree, ['write-tree']),
    git(clone, ['rev-list', '-1', '--no-commit-header', '--format=%H %T %ct', ref, '--']),
  ]);
  const [tip = '', treeOfTip, time] = parsed.trim().split(' ');
  const tree = written.trim();
  if (tree === treeOfTip) return { tip, commit: tip };
  const dates = { authoredAt: Number(time), committedAt: Number(time) };
  return {
    tip,
    commit: await commitTree(clone, {
      tree,
      parents: [tip],
      message: 'Work in progress',
      ...dates,
    }),
  };
}

/** `commitWorktree` for a caller that has listed the changes, to choose some that are to wait. */
export async function commitChanges(
  worktree: Worktree,
  ref: string,
  givenCommits: string[],
  { hasChanges, ...skip }: { hasChanges: boolean } & Skip,
): Promise<Saved> {
  const { clone } = worktree;
  // Only one run uses a worktree at a time, so a lock is what a power cut left.
  await rm(path.join(worktree.gitDir, 'index.lock'), { force: true });
  // Most saves find no change, and staging would walk the whole worktree twice more.
  const leftOut = hasChanges ? await stageAll(worktree, skip) : [];
  // With no change there can still be strays: a merge can bring them, and a `.gitignore` can ignore itself.
  const hadStrays = await unstageStrays(worktree, givenCommits);
  const sameTip = !hasChanges && !hadStrays && (await readLooseRef(clone, ref));
  if (sameTip) return { commit: sameTip, leftOut };

  const { tip, commit } = await commitStaged(worktree, ref);
  if (commit !== tip) await setRef(clone, ref, commit, tip);
  return { commit, leftOut };
}

/** Commits whatever has changed onto `ref`, which is the worktree's HEAD. `givenCommits` hold the files that the task began with. */
export async function commitWorktree(
  worktree: Worktree,
  ref: string,
  givenCommits: string[],
): Promise<Saved> {
  const hasChanges = (await listChanges(worktree)).length > 0;
  return commitChanges(worktree, ref, givenCommits, { hasChanges });
}

/** The same for a worktree that a run may be using: it works on a copy of the index, and moves no ref. */
function commitAside(worktree: Worktree, tip: string, givenCommits: string[]): Promise<string> {
  return withScratchFolder(async (gitDir) => {
    const aside = { ...worktree, gitDir };
    await cp(worktree.gitDir, aside.gitDir, {
      recursive: true,
      // git trusts a file's recorded state only if the file is older than the index.
      preserveTimestamps: true,
      filter: (file) => !file.endsWith('.lock'),
    });
    await stageAll(aside);
    await unstageStrays(aside, givenCommits);
    return (await commitStaged(aside, tip)).commit;
  });
}

/** A task's tip, with the files that a command has written and that no commit has yet. */
export async function withUnsavedFiles(
  workFolder: WorkFolder,
  tip: string,
  givenCommits: string[] = [],
): Promise<string> {
  // In a worktree that is being built or removed, missing files would pass for deleted ones.
  const isWhole = (): boolean => existsSync(readyMark(workFolder));
  if (!isWhole()) return tip;
  try {
    const commit = await commitAside(workFolder, tip, givenCommits);
    return isWhole() ? commit : tip;
  } catch (error) {
    if (isWhole()) throw error;
    return tip;
  }
}
