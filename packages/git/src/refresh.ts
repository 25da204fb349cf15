import { setTimeout } from 'node:timers/promises';
import { sourceEnvironment } from './clone.ts';
import { GitError } from './git-error.ts';
import { tryGit } from './run-git.ts';
import { type Source, sourceFailure } from './source.ts';

const patienceMs = 20_000;
const longestFetchMs = 30 * 60_000;

async function fetchBranches(clone: string, source: Source, retries = 5): Promise<void> {
  const flags = ['--quiet', '--prune', '--no-tags', '--update-shallow', '--no-recurse-submodules'];
  const result = await tryGit(
    [`--git-dir=${clone}`, 'fetch', ...flags, '--', source.location, '+refs/heads/*:refs/heads/*'],
    {
      signal: AbortSignal.timeout(longestFetchMs),
      accountConfig: true,
      env: sourceEnvironment(source),
    },
  );
  if (result.exitCode === 0) return;
  // Another process is fetching into the same clone.
  if (retries === 0 || !/cannot lock ref|\.lock'|incorrect old value/.test(result.stderr))
    throw sourceFailure(source, result);
  await setTimeout(200);
  return fetchBranches(clone, source, retries - 1);
}

/** Whether the source lets these credentials read it. */
export async function canRead(source: Source): Promise<boolean> {
  const { exitCode } = await tryGit(['ls-remote', '--', source.location, 'HEAD'], {
    signal: AbortSignal.timeout(patienceMs),
    accountConfig: true,
    env: sourceEnvironment(source),
  });
  return exitCode === 0;
}

/** Fetches of one clone would trip over each other's ref locks. So one runs, and those who ask meanwhile share the next. */
const lastFetch = new Map<string, { done: Promise<void>; hasBegun: boolean }>();

function nextFetch(clone: string, source: Source): Promise<void> {
  const last = lastFetch.get(clone);
  if (last && !last.hasBegun) return last.done;
  function begin(): Promise<void> {
    next.hasBegun = true;
    return fetchBranches(clone, source);
  }
  const next = { done: (last?.done ?? Promise.resolve()).then(begin, begin), hasBegun: false };
  lastFetch.set(clone, next);
  return next.done;
}

/** Brings the source's branches in. A slow fetch is not waited for, and goes on so that a later turn has it. */
export async function refreshClone(
  clone: string,
  source: Source,
  signal?: AbortSignal,
): Promise<void> {
  const isFetched = await Promise.race([
    nextFetch(clone, source).then(() => true),
    setTimeout(patienceMs, false, { signal, ref: false }),
  ]);
  if (isFetched) return;
  throw new GitError(
    'unavailable',
    `${source.location} is slow to answer. Rumo is still fetching it; try again shortly.`,
  );
}
