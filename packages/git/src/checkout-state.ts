import { existsSync } from 'node:fs';
import path from 'node:path';
import { GitError } from './git-error.ts';
import { gitFailure, type GitOptions, tryGit } from './run-git.ts';
import { isPathSource, type Source } from './source.ts';
import { parseStatus, statusArgs, type StatusEntry } from './status.ts';

interface ChangedPath extends Pick<StatusEntry, 'path' | 'isRemoved'> {
  /** git would store something else for it, such as an LFS pointer or its encrypted form. */
  isFiltered: boolean;
}

export interface CheckoutState {
  head: string;
  branch: string | null;
  changes: ChangedPath[];
  /** Arguments that make another repository's git read these files as the checkout's own does. */
  settings: string[];
}

/** Whether a source is a folder of this machine with working files, and not a bare repository. */
export function isCheckout(source: Source): boolean {
  return isPathSource(source) && existsSync(path.join(source.location, '.git'));
}

const fieldsOf = (output: string): string[] => output.split('\0').slice(0, -1);

/** A filter is a program that `git status` may run, and Git LFS's writes to `.git`. */
function withoutFilters(keys: string[]): GitOptions['env'] {
  const filterKeys = keys.filter((key) => /^filter\..*\.(clean|process|required)$/s.test(key));
  return Object.fromEntries([
    ['GIT_CONFIG_COUNT', String(filterKeys.length)],
    ...filterKeys.flatMap((key, index): [string, string][] => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, ''],
    ]),
  ]);
}

/** What a person's own `git status` would tell them, read without a write to their checkout. */
export async function readCheckout(folder: string): Promise<CheckoutState> {
  async function ask(args: string[], options?: GitOptions): Promise<string> {
    const result = await tryGit(['--no-optional-locks', '-C', folder, ...args], {
      ...options,
      accountConfig: true,
    });
    // With --quiet, git says "there is none" by exiting with 1.
    if (result.exitCode !== 0 && result.exitCode !== 1) throw gitFailure(result);
    return result.stdout;
  }

  const [head, branch, config] = await Promise.all([
    ask(['rev-parse', '--quiet', '--verify', 'HEAD']),
    ask(['branch', '--show-current']),
    ask(['config', '--list', '-z']).then(fieldsOf),
  ]);
  if (head === '')
    throw new GitError(
      'unavailable',
      `The branch that is checked out in ${folder} has no commit yet.`,
    );

  const env = withoutFilters(config.map((entry) => entry.split('\n', 1)[0] ?? ''));
  const entries = parseStatus(await ask(statusArgs, { env }));
  const input = entries.map((entry) => `${entry.path}\0`).join('');
  // Each path has three fields here: itself, the attribute and its value.
  const attributes = fieldsOf(await ask(['check-attr', '-z', '--stdin', 'filter'], { input }));

  return {
    head: head.trim(),
    branch: branch.trim() || null,
    changes: entries.map((entry, index) => ({
      path: entry.path,
      isRemoved: entry.isRemoved,
      isFiltered: !['unspecified', 'unset'].includes(attributes[index * 3 + 2] ?? 'unset'),
    })),
    settings: config
      .filter((entry) => /^core\.(autocrlf|filemode|symlinks)\n/.test(entry))
      .flatMap((entry) => ['-c', entry.replace('\n', '=')]),
  };
}
