import { narrowSearch } from './narrow-search.ts';
import { gitFailure, type GitOptions, type GitResult, tryGit } from './run-git.ts';
import { listFiles, repositoryPath, type Snapshot, spellingsOf } from './snapshot.ts';
import { lfsPointerStart } from './text.ts';
import { tryInWorktree, type Worktree } from './worktree.ts';

export interface Search {
  query: string;
  under?: string;
  /** As Perl and JavaScript write them. */
  regex?: boolean;
}

export interface Match {
  path: string;
  line: number;
  text: string;
  /** Where in `text` the match begins. */
  offset: number;
}

export interface SearchResult {
  matches: Match[];
  /** Files that match, and whose lines git does not show. */
  binaryMatches: string[];
  truncated: boolean;
}

const maxOutputBytes = 1024 * 1024;
const grepOptions: GitOptions = { maxBytes: maxOutputBytes, encoding: 'latin1' };

/** Lets `^` and `$` pass over what a reader is not shown: a byte order mark and a carriage return. */
function toPattern(regex: string): string {
  return `(*ANYCRLF)${regex.replace(/^\^/, '^(?:\uFEFF)?')}`;
}

function grepArguments({ query, regex }: Search): string[] {
  const patterns = spellingsOf(query).flatMap((each) => ['-e', regex ? toPattern(each) : each]);
  const flags = ['--null', '--line-number', '--column', '--ignore-case', regex ? '-P' : '-F'];
  return ['-c', 'core.quotePath=false', 'grep', ...flags, ...patterns];
}

const pathsOf = (under = '.'): string[] => ['--', ...spellingsOf(repositoryPath(under))];

function assertRan(result: GitResult): void {
  const foundNothing = result.exitCode === 1;
  if (result.exitCode !== 0 && !foundNothing && !result.truncated) throw gitFailure(result);
}

/** git counts columns in bytes, so its output is read as bytes. Each of its paths begins with `prefix`. */
function readResult(result: GitResult, prefix: string): SearchResult {
  assertRan(result);
  const toText = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();
  const found: SearchResult = { matches: [], binaryMatches: [], truncated: result.truncated };
  for (const record of result.stdout.split('\n')) {
    const [name = '', line, column, text] = record.split('\0');
    const binary = /^Binary file (.*) matches$/.exec(record)?.[1];
    if (text !== undefined) {
      found.matches.push({
        path: toText(name.slice(prefix.length)),
        line: Number(line),
        text: toText(text),
        offset: toText(text.slice(0, Number(column) - 1)).length,
      });
    } else if (binary) found.binaryMatches.push(toText(binary.slice(prefix.length)));
  }
  return found;
}

/** Lines that hold `query`, in any letter case. */
export async function searchFiles(
  { clone, commit, signal }: Snapshot,
  search: Search,
): Promise<SearchResult> {
  const { query, under, regex } = search;
  const files = regex ? null : await narrowSearch({ clone, commit }, query, under);
  const result = await tryGit(
    [
      `--git-dir=${clone}`,
      ...grepArguments(search),
      commit,
      ...(files ? ['--', ...files] : pathsOf(under)),
    ],
    { ...grepOptions, signal },
  );
  return readResult(result, `${commit}:`);
}

/** The same in a worktree as it is now. git follows no symlink here. */
export async function searchWorktree(
  worktree: Worktree,
  search: Search & { withIgnored: boolean },
): Promise<SearchResult> {
  const scope = [
    '--untracked',
    search.withIgnored ? '--no-exclude-standard' : '--exclude-standard',
  ];
  const args = [...grepArguments(search), ...scope, ...pathsOf(search.under)];
  return readResult(await tryInWorktree(worktree, args, grepOptions), '');
}

const validUtf8 = String.raw`[\x00-\x7F]|[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}`;

/** The files whose text a search for `query` cannot see, by the reason. */
export async function findUnsearchable(
  snapshot: Snapshot,
  { query, under }: Search,
): Promise<Record<'submodules' | 'lfs' | 'utf16' | 'notUtf8', string[]>> {
  const { clone, commit, signal } = snapshot;
  async function filesWith(...flags: string[]): Promise<string[]> {
    const result = await tryGit(
      [`--git-dir=${clone}`, 'grep', '-l', '-z', ...flags, commit, ...pathsOf(under)],
      { signal, maxBytes: maxOutputBytes, env: { LC_ALL: 'C' } },
    );
    assertRan(result);
    return result.stdout
      .split('\0')
      .filter(Boolean)
      .map((name) => name.slice(commit.length + 1));
  }
  // Every encoding but UTF-16 writes ASCII alike.
  const isAscii = /^\p{ASCII}*$/u.test(query);
  const [entries, lfs, utf16, notUtf8] = await Promise.all([
    listFiles(snapshot, under),
    filesWith('-I', '-P', '-e', `^\\Q${lfsPointerStart}\\Ev1$`),
    filesWith('-a', '-P', '-e', String.raw`^(\xFF\xFE([\t -~]\x00){2}|\xFE\xFF(\x00[\t -~]){2})`),
    isAscii ? [] : filesWith('-I', '-P', '-e', `^(?:${validUtf8})*+.`),
  ]);
  const submodules = entries.filter((entry) => entry.isSubmodule).map((entry) => entry.path);
  return { submodules, lfs, utf16, notUtf8 };
}
