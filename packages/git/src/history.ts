import { findNamedCommit } from './branches.ts';
import { GitError } from './git-error.ts';
import { gitFailure, tryGit } from './run-git.ts';
import { repositoryPath, type Snapshot, spellingsOf } from './snapshot.ts';

/** Far more than a model is shown at once. */
const maxOutputBytes = 256 * 1024;

async function read({ clone, signal }: Snapshot, args: string[]): Promise<string> {
  const result = await tryGit([`--git-dir=${clone}`, '-c', 'core.quotePath=false', ...args], {
    signal,
    maxBytes: maxOutputBytes,
  });
  if (result.exitCode !== 0 && !result.truncated) throw gitFailure(result);
  return result.stdout;
}

function only(path = '.'): string[] {
  const relative = repositoryPath(path);
  return relative === '.' ? ['--'] : ['--', ...spellingsOf(relative)];
}

/** The repository at the commit that `ref` names. `HEAD` is the snapshot's own commit. */
export async function snapshotAt(head: Snapshot, ref: string): Promise<Snapshot> {
  const name = ref.trim().replace(/^(HEAD|@)(?=$|[~^])/, head.commit);
  // Of a project that was added by URL, the clone's branches are what a checkout calls origin's.
  const commit =
    (await findNamedCommit(head.clone, name)) ??
    (await findNamedCommit(head.clone, name.replace(/^origin\//, '')));
  if (commit) return { ...head, commit };
  throw new GitError('not_found', `Rumo's clone has no branch, tag or commit "${ref}".`);
}

interface LogQuery {
  under?: string;
  count: number;
  /** Only the commits that this one lacks. */
  since?: Snapshot;
  /** Only the commits whose message holds this, in any letter case. */
  inMessage?: string;
  /** Only the commits that add or remove this text. */
  inChange?: string;
}

/** One line a commit, newest first: short id, date, author and subject. */
export function readLog(
  snapshot: Snapshot,
  { under, count, since, inMessage, inChange }: LogQuery,
): Promise<string> {
  return read(snapshot, [
    'log',
    '--format=%h %as %an: %s',
    `-${count}`,
    '--regexp-ignore-case',
    ...(inMessage ? ['--fixed-strings', `--grep=${inMessage}`] : []),
    ...(inChange ? [`-S${inChange}`] : []),
    snapshot.commit,
    ...(since ? [`^${since.commit}`] : []),
    ...only(under),
  ]);
}

const patchFlags = [
  '--stat=200',
  '--stat-graph-width=10',
  '--patch',
  '--find-renames',
  '--no-ext-diff',
  '--no-textconv',
];

/** The snapshot's commit: its message, and how it differs from its first parent. */
export function showCommit(snapshot: Snapshot, path?: string): Promise<string> {
  const flags = [...patchFlags, '--date=iso', '--diff-merges=first-parent'];
  return read(snapshot, ['show', ...flags, snapshot.commit, ...only(path)]);
}

export function readDiff(from: Snapshot, to: Snapshot, path?: string): Promise<string> {
  return read(to, ['diff', ...patchFlags, from.commit, to.commit, ...only(path)]);
}

export interface BlamedLine {
  line: number;
  text: string;
  /** As `readLog` gives it. */
  commit: string;
}

/** The commit that last changed each of these lines. */
export async function readBlame(
  snapshot: Snapshot,
  { path, first, last }: { path: string; first: number; last: number },
): Promise<BlamedLine[]> {
  const range = `-L${first},${last}`;
  const output = await read(snapshot, [
    'blame',
    '--line-porcelain',
    range,
    snapshot.commit,
    '--',
    path,
  ]);
  const records = output.matchAll(
    /^(\w{7})\w+ \d+ (\d+).*\nauthor (.*)\n.*\nauthor-time (\d+)\n[^]*?^summary (.*)\n[^]*?^\t(.*)/gm,
  );
  return [...records].map(([, id, line, author, time, subject, text = '']) => {
    const day = new Date(Number(time) * 1000).toISOString().slice(0, 10);
    return { line: Number(line), text, commit: `${id} ${day} ${author}: ${subject}` };
  });
}
