import { LRUCache } from 'lru-cache';
import { git } from './run-git.ts';
import { listFiles, type Snapshot } from './snapshot.ts';

// Searching a commit is nearly all git's time to unpack every file, and an agent searches one commit many
// times. So the text of a small repository is kept for a while, to tell git which files are worth opening.

const maxRepositoryBytes = 16 * 1024 * 1024;
const maxFilesNamed = 200;

type Texts = [path: string, lowerCased: string][];

/** It gives none for a repository that is too large. */
async function readTexts({ clone, commit }: Snapshot): Promise<Texts> {
  const listing = await git(clone, ['ls-tree', '-r', '-l', '-z', commit]);
  const blobs = [...listing.matchAll(/\d+ blob (\w+) +(\d+)\t([^\0]+)\0/g)].map(
    ([, id = '', size, path = '']) => ({ id, size: Number(size), path }),
  );
  const isLarge = blobs.reduce((sum, { size }) => sum + size, 0) > maxRepositoryBytes;
  // A name that is not UTF-8 could not be given back to git.
  if (isLarge || listing.includes('\uFFFD')) return [];

  const input = blobs.map(({ id }) => `${id}\n`).join('');
  const all = await git(clone, ['cat-file', '--batch=', '--buffer'], { input, encoding: 'latin1' });
  const lowerCased = all.toLowerCase();
  let end = 0;
  // Each file stands between two line breaks.
  return blobs.map(({ path, size }) => [path, lowerCased.slice(end + 1, (end += size + 2) - 1)]);
}

const recent = new LRUCache<string, Texts, Snapshot>({
  maxSize: 2 * maxRepositoryBytes,
  sizeCalculation: (texts) => texts.reduce((sum, [, text]) => sum + text.length, 1),
  ttl: 5 * 60_000,
  ttlAutopurge: true,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => readTexts(context),
});

/** The files under `folder` that hold `query` in any letter case, or `null` if git had better look at them all. */
export async function narrowSearch(
  { clone, commit }: Snapshot,
  query: string,
  folder?: string,
): Promise<string[] | null> {
  if (!/^[ -~]+$/.test(query)) return null;
  const snapshot = { clone, commit };
  const texts = await recent.forceFetch(`${clone} ${commit}`, { context: snapshot });
  const wanted = query.toLowerCase();
  const holders = new Set(texts.filter(([, text]) => text.includes(wanted)).map(([path]) => path));
  const paths = (await listFiles(snapshot, folder))
    .map(({ path }) => path)
    .filter((path) => holders.has(path));
  return paths.length > 0 && paths.length <= maxFilesNamed ? paths : null;
}
