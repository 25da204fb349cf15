import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { initClone } from './clone.ts';
import { git } from './run-git.ts';

// An engine's side of fetching from a Rumo server, and pushing to it.

export interface ServerRemote {
  url: string;
  headers: Record<string, string>;
  signal?: AbortSignal;
}

/** A connection that carries nothing for this long is given up. git sends a sign of life while it packs. */
const silenceSeconds = 30;

function reach(cache: string, { headers, signal }: ServerRemote, args: string[]): Promise<string> {
  // In the environment a token stays out of the process list and the cache's config.
  const config = Object.entries(headers).flatMap(([name, value], index): [string, string][] => [
    [`GIT_CONFIG_KEY_${index}`, 'http.extraHeader'],
    [`GIT_CONFIG_VALUE_${index}`, `${name}: ${value}`],
  ]);
  const env = {
    ...Object.fromEntries(config),
    GIT_CONFIG_COUNT: String(config.length / 2),
    // As an engine's other calls to its server, which pass no proxy.
    no_proxy: '*',
    NO_PROXY: '*',
    GIT_HTTP_LOW_SPEED_LIMIT: '1',
    GIT_HTTP_LOW_SPEED_TIME: String(silenceSeconds),
  };
  return git(cache, args, { env, signal });
}

/** Makes an empty cache unless there is one. `commit` is any of the project's, and shows its kind of hash. */
export async function openCache(cache: string, commit: string): Promise<void> {
  if (existsSync(cache)) return;
  await mkdir(path.dirname(cache), { recursive: true });
  const draft = await mkdtemp(`${cache}-`);
  try {
    await initClone(draft, commit.length === 64 ? 'sha256' : 'sha1');
    await rename(draft, cache);
  } catch (error) {
    if (!existsSync(cache)) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** `wanted` holds refspecs and commit ids. A ref that a pattern covers, and that the server lacks, is deleted. */
export async function fetchFromServer(
  cache: string,
  remote: ServerRemote,
  wanted: string[],
): Promise<void> {
  const flags = ['--quiet', '--prune', '--no-tags', '--no-write-fetch-head', '--update-shallow'];
  await reach(cache, remote, ['fetch', ...flags, '--', remote.url, ...wanted]);
}

export async function pushToServer(
  cache: string,
  remote: ServerRemote,
  refspec: string,
): Promise<void> {
  await reach(cache, remote, ['push', '--quiet', '--', remote.url, refspec]);
}
