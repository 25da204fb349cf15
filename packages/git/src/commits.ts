import { git, tryGit } from './run-git.ts';

/** What lies between two commits. */
export interface Change {
  baseCommit: string;
  commit: string;
}

export interface Author {
  name: string;
  email: string;
}

export interface Commit {
  commit: string;
  parents: string[];
  subject: string;
  message: string;
  author: Author;
  /** In seconds since 1970. */
  authoredAt: number;
  /** Those that differ from its first parent. */
  paths: string[];
}

const identity = ['-c', 'user.name=Rumo', '-c', 'user.email=rumo@localhost'];

interface NewCommit {
  /** A tree, or a commit whose files to take. */
  tree: string;
  parents: string[];
  message: string;
  /** Rumo is always the committer, and without this the author too. */
  author?: Author | null;
  authoredAt?: number;
  committedAt?: number;
}

async function makeCommit(
  clone: string,
  { tree, parents, message }: NewCommit,
  env: Record<string, string>,
): Promise<string> {
  const flags = [...new Set(parents)].flatMap((parent) => ['-p', parent]);
  const commit = await git(clone, [...identity, 'commit-tree', ...flags, `${tree}^{tree}`], {
    input: `${message.trim()}\n`,
    env,
  });
  return commit.trim();
}

/** Makes a commit. No ref moves. */
export function commitTree(clone: string, commit: NewCommit): Promise<string> {
  const { author, authoredAt, committedAt } = commit;
  return makeCommit(clone, commit, {
    ...(author && {
      // git refuses a name that is all punctuation.
      GIT_AUTHOR_NAME: /[^\s.,:;<>"'\\]/.test(author.name) ? author.name : author.email,
      GIT_AUTHOR_EMAIL: author.email,
    }),
    ...(authoredAt && { GIT_AUTHOR_DATE: `@${authoredAt} +0000` }),
    ...(committedAt && { GIT_COMMITTER_DATE: `@${committedAt} +0000` }),
  });
}

/** A commit that only serves a computation. It has no date, so computing the same again adds nothing to the clone. */
export function commitScratch(clone: string, tree: string, parent: string): Promise<string> {
  const env = { GIT_AUTHOR_DATE: '@0 +0000', GIT_COMMITTER_DATE: '@0 +0000' };
  return makeCommit(clone, { tree, parents: [parent], message: 'Scratch' }, env);
}

export async function haveSameFiles(clone: string, one: string, other: string): Promise<boolean> {
  const trees = await git(clone, ['rev-parse', `${one}^{tree}`, `${other}^{tree}`]);
  return new Set(trees.trim().split('\n')).size === 1;
}

/** A commit counts as its own ancestor. */
export async function isAncestor(
  clone: string,
  ancestor: string,
  commit: string,
): Promise<boolean> {
  return (await git(clone, ['rev-list', '-1', ancestor, `^${commit}`])) === '';
}

/** The newest commits that both hold. There is more than one where each has merged the other, or a third. */
export async function findForkPoints(clone: string, one: string, other: string): Promise<string[]> {
  const { stdout } = await tryGit([`--git-dir=${clone}`, 'merge-base', '--all', one, other]);
  return stdout.split('\n').filter(Boolean);
}

/** Adds lines such as `Name: value` to the end of a message, beside any that it has. */
export function addTrailers(clone: string, message: string, trailers: string[]): Promise<string> {
  const flags = trailers.map((each) => `--trailer=${each.replace(/\s+/g, ' ')}`);
  return git(
    clone,
    ['interpret-trailers', '--no-divider', '--if-exists=addIfDifferent', ...flags],
    {
      input: `${message.trim()}\n`,
    },
  );
}

/** Whether one is the other, or a copy of it such as a rebase or a cherry-pick makes. */
export function isSameCommit(one: Commit, other: Commit): boolean {
  return one.authoredAt === other.authoredAt && one.subject === other.subject;
}

function parseCommit(record: string): Commit {
  const [text = '', ...paths] = record.replace('\0\n', '\0').split('\0').filter(Boolean);
  const [header = '', name = '', email = '', ...lines] = text.split('\n');
  const [authoredAt, commit = '', ...parents] = header.trim().split(' ');
  const [subject = ''] = lines;
  return {
    commit,
    parents,
    subject,
    message: lines.join('\n'),
    author: { name, email },
    authoredAt: Number(authoredAt),
    paths,
  };
}

/** The newest commits on the main line of `to` that none of `without` holds, oldest first. */
export async function listCommits(
  clone: string,
  to: string,
  {
    without = [],
    limit = -1,
    withMerges = false,
  }: { without?: string[]; limit?: number; withMerges?: boolean },
): Promise<Commit[]> {
  const output = await git(clone, [
    'log',
    '--first-parent',
    '--reverse',
    `--max-count=${limit}`,
    withMerges ? '--diff-merges=first-parent' : '--no-merges',
    '--name-only',
    '--no-renames',
    '-z',
    '--format=%x00%at %H %P%n%an%n%ae%n%B',
    to,
    ...without.map((each) => `^${each}`),
    '--',
  ]);
  return output.split('\0\0').filter(Boolean).map(parseCommit);
}

/** A renamed file counts under both its names. */
export async function listChangedPaths(
  clone: string,
  { baseCommit, commit }: Change,
  ...flags: string[]
): Promise<string[]> {
  const args = ['diff-tree', '-r', '-z', '--name-only', ...flags, baseCommit, commit];
  return (await git(clone, args)).split('\0').filter(Boolean);
}
