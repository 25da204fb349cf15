import type { Flag } from '@rumo/contract';
import { type Change, listSizes, readChangedLines } from '@rumo/git';
import { LRUCache } from 'lru-cache';
import { flagCheck } from './flag-check.ts';
import { flagDependencies, isLockfile } from './flag-dependencies.ts';
import { flagSecrets } from './flag-secrets.ts';
import { flagTests } from './flag-tests.ts';
import { type Inspection, toFlag } from './inspection.ts';
import { testFileMatcher } from './test-files.ts';

const largeBytes = 1024 * 1024;

interface Settings {
  checkCommand: string | null;
  testFiles: string[];
}

/** A file that the change makes large, and one that the other rules could not read for the change's size. */
async function flagLarge({ clone, baseCommit, commit, files }: Inspection): Promise<Flag[]> {
  const [before, after] = await Promise.all([
    listSizes({ clone, commit: baseCommit }),
    listSizes({ clone, commit }),
  ]);
  return files
    .filter(({ path, oldPath, isUnread }) => {
      const hasGrown =
        (after.get(path) ?? 0) > largeBytes && (before.get(oldPath ?? path) ?? 0) <= largeBytes;
      return isUnread || (hasGrown && !isLockfile(path));
    })
    .map((file) => toFlag('large_file', file));
}

async function inspect(
  clone: string,
  change: Change,
  { checkCommand, testFiles }: Settings,
): Promise<Flag[]> {
  const files = await readChangedLines(clone, change);
  const inspection = { ...change, clone, files, checkCommand, isTest: testFileMatcher(testFiles) };
  const secrets = await flagSecrets(files);
  const others = [
    ...flagTests(inspection),
    ...(await flagCheck(inspection)),
    ...(await flagDependencies(inspection)),
    ...(await flagLarge(inspection)),
  ];
  // Another flag's lines would show what that of the secret has masked.
  const withSecret = new Set(secrets.map(({ path }) => path));
  return [
    ...secrets,
    ...others.map((flag) => (withSecret.has(flag.path) ? { ...flag, lines: [] } : flag)),
  ];
}

/** A review page asks again whenever its task changes, and the same change always raises the same flags. */
const recent = new LRUCache<string, Flag[]>({ max: 200 });

/** What a reviewer should not miss in a change, the gravest first. It reads the change, and runs none of it. */
export async function findFlags(
  clone: string,
  { baseCommit, commit }: Change,
  settings: Settings,
): Promise<Flag[]> {
  const key = JSON.stringify([
    clone,
    baseCommit,
    commit,
    settings.checkCommand,
    settings.testFiles,
  ]);
  const flags = recent.get(key) ?? (await inspect(clone, { baseCommit, commit }, settings));
  recent.set(key, flags);
  return flags;
}
