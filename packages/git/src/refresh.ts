import { setTimeout } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { GitError } from './git-error.ts';
import { tryAtSource } from './reach-source.ts';
import { type Source, sourceFailure } from './source.ts';

const patienceMs = 20_000;
const longestFetchMs = 30 * 60_000;
const branches = '+refs/heads/*:refs/heads/*';
const tags = '+refs/tags/*:refs/tags/*';
/** A source that is a checkout has these: its colleagues' branches, as it last fetched them. */
const remoteBranches = '+refs/remotes/*:refs/remotes/*';
export const mirroredRefs = [branches, tags, remoteBranches];

async function fetchAll(
  clone: string,
  source: Source,
  refspecs = mirroredRefs,
  retries = 5,
): Promise<void> {
  const flags = ['--quiet', '--prune', '--no-tags', '--update-shallow', '--no-recurse-submodules'];
  const result = await tryAtSource(
    source,
    [`--git-dir=${clone}`, 'fetch', ...flags, '--', source.location, ...refspecs],
    { signal: AbortSignal.timeout(longestFetchMs) },
  );
  if (result.exitCode === 0) return;
  // Another process has moved a ref that this fetch was about to move.
  if (retries > 0 && /cannot lock ref|incorrect old value/.test(result.stderr)) {
    await setTimeout(200);
    return fetchAll(clone, source, refspecs, retries - 1);
  }
  // One broken tag fails the whole fetch, and must not keep the branches out.
  if (refspecs.includes(tags) && /not our ref|bad object|refs\/tags\//.test(result.stderr))
    return fetchAll(clone, source, [branches]);
  throw sourceFailure(source, result);
}

/** What git lists of one ref of the source, or `null` if it cannot read the source. */
export async function askSource(source: Source, ref: string): Promise<string | null> {
  const { exitCode, stdout } = await tryAtSource(
    source,
    ['ls-remote', '--', source.location, ref],
    {
      signal: AbortSignal.timeout(patienceMs),
    },
  );
  return exitCode === 0 ? stdout : null;
}

/** Whether the source lets these credentials read it. */
export async function canRead(source: Source): Promise<boolean> {
  return (await askSource(source, 'HEAD')) !== null;
}

/** Fetches of one clone would trip over each other's ref locks. So one runs, and those who ask meanwhile share the next. */
const fetchQueues = new Map<string, { oneAtATime: LimitFunction; waiting?: Promise<void> }>();

function nextFetch(clone: string, source: Source): Promise<void> {
  const queue = fetchQueues.get(clone) ?? { oneAtATime: pLimit(1) };
  fetchQueues.set(clone, queue);
  return (queue.waiting ??= queue.oneAtATime(() => {
    queue.waiting = undefined;
    return fetchAll(clone, source);
  }));
}

/** Brings the source's branches and tags in. A slow fetch is not waited for, and goes on so that a later turn has it. */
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
