import type { Readable } from 'node:stream';
import { LRUCache } from 'lru-cache';
import type { Change } from './commits.ts';
import { parseRawDiff } from './raw-diff.ts';
import { git, gitFailure, streamGit, tryGit } from './run-git.ts';

const maxFilesShown = 300;
const maxFileLines = 3000;
const maxFileBytes = 256 * 1024;
const maxTotalBytes = 4 * 1024 * 1024;

const statuses: Record<string, FileChange['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

export interface FileChange {
  path: string;
  oldPath: string | null;
  status: 'added' | 'deleted' | 'modified' | 'renamed';
  oldMode: string | null;
  mode: string | null;
  additions: number;
  deletions: number;
  patch: string;
  omitted: 'binary' | 'too_large' | null;
}

function diffTree({ baseCommit, commit }: Change, ...flags: string[]): string[] {
  return ['diff-tree', '-r', '--find-renames', '--no-ext-diff', ...flags, baseCommit, commit];
}

export async function listChanges(clone: string, change: Change): Promise<FileChange[]> {
  const [raw, numstat] = await Promise.all([
    git(clone, diffTree(change, '-z', '--raw')),
    git(clone, diffTree(change, '-z', '--numstat')),
  ]);
  const counts = numstat.split('\0').values();
  return parseRawDiff(raw).map(({ status, path, oldPath, oldMode, mode }) => {
    const [additions, deletions] = (counts.next().value ?? '').split('\t');
    // A renamed file's two names follow as fields of their own.
    if (oldPath !== null) for (let name = 0; name < 2; name += 1) counts.next();
    return {
      path,
      oldPath,
      status: statuses[status] ?? 'modified',
      oldMode: status === 'A' ? null : oldMode,
      mode: status === 'D' ? null : mode,
      additions: Number(additions) || 0,
      deletions: Number(deletions) || 0,
      patch: '',
      omitted: additions === '-' ? 'binary' : null,
    };
  });
}

/** The hunks of `files`, or else of all, by their paths, as far as `maxBytes` reaches. They are `null` for the file at which it ends. */
export async function readHunks(
  clone: string,
  change: Change,
  {
    files = [],
    maxBytes,
    linesAround = 3,
  }: { files?: FileChange[]; maxBytes: number; linesAround?: number },
): Promise<Map<string, string | null>> {
  const paths = files.flatMap(({ oldPath, path }) => (oldPath === null ? [path] : [oldPath, path]));
  // Without --full-index, git searches the clone for a short name for each file's id.
  const flags = ['-z', '--raw', `--unified=${linesAround}`, '--full-index'];
  const result = await tryGit(
    [`--git-dir=${clone}`, ...diffTree(change, ...flags), '--', ...paths],
    { maxBytes },
  );
  if (result.exitCode !== 0 && !result.truncated) throw gitFailure(result);

  const listEnd = result.stdout.indexOf('\0\0');
  if (listEnd === -1) return new Map();
  const sections = result.stdout
    .slice(listEnd + 2)
    .split(/(?<=^|\n)diff --git [^\n]*\n(?:(?!@@|diff --git )[^\n]*\n)*/)
    .slice(1);
  const hunks = new Map<string, string | null>();
  for (const { status, path } of parseRawDiff(result.stdout.slice(0, listEnd))) {
    if (sections.length === 0) break;
    // A file that became a symlink has two sections.
    const text = sections.splice(0, status === 'T' ? 2 : 1).join('');
    hunks.set(path, result.truncated && sections.length === 0 ? null : text);
  }
  return hunks;
}

async function readFileChanges(clone: string, change: Change): Promise<FileChange[]> {
  const [files, firstHunks] = await Promise.all([
    listChanges(clone, change),
    readHunks(clone, change, { maxBytes: maxTotalBytes }),
  ]);
  const patches = new Map<string, string>();
  let room = maxTotalBytes;
  function keep(path: string, hunks: string | null | undefined): void {
    if (typeof hunks !== 'string' || hunks.length > maxFileBytes) return;
    patches.set(path, hunks);
    room -= hunks.length;
  }

  const shown = files
    .slice(0, maxFilesShown)
    .filter(
      ({ omitted, additions, deletions }) => !omitted && additions + deletions <= maxFileLines,
    );
  for (const { path } of shown) keep(path, firstHunks.get(path));
  // The first process has read them all, unless huge files used up its output. Then others read on from there.
  let unread = shown.filter(({ path }) => typeof firstHunks.get(path) !== 'string');
  while (unread.length > 0 && room > 0) {
    const read = await readHunks(clone, change, { files: unread, maxBytes: room + maxFileBytes });
    for (const [path, hunks] of read) keep(path, hunks);
    unread = unread.slice(1).filter(({ path }) => !read.has(path));
  }
  return files.map((file) => {
    const patch = patches.get(file.path);
    return patch === undefined
      ? { ...file, omitted: file.omitted ?? 'too_large' }
      : { ...file, patch };
  });
}

/** A review page asks again whenever its task changes, and two commits always differ in the same way. */
const recentDiffs = new LRUCache<string, FileChange[]>({
  maxSize: 4 * maxTotalBytes,
  sizeCalculation: (files) => JSON.stringify(files).length,
});

/** Every file that changed between two commit ids, with the hunks of as many as a page can show. */
export async function diffFiles(clone: string, change: Change): Promise<FileChange[]> {
  const key = `${clone} ${change.baseCommit} ${change.commit}`;
  const files = recentDiffs.get(key) ?? (await readFileChanges(clone, change));
  recentDiffs.set(key, files);
  return files;
}

/** The whole change, byte for byte, as `git apply` takes it. */
export function streamPatch(clone: string, change: Change): Readable {
  return streamGit(clone, diffTree(change, '--patch', '--binary', '--full-index'));
}
