import type { Readable } from 'node:stream';
import type { Line } from './merge-base-branch.ts';
import { git, gitFailure, streamGit, tryGit } from './run-git.ts';

const maxFilesShown = 300;
const maxFileLines = 3000;
const maxFileBytes = 256 * 1024;
const maxTotalBytes = 4 * 1024 * 1024;

const statuses = { A: 'added', D: 'deleted', R: 'renamed' } as const;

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

function diffTree({ baseCommit, commit }: Line, ...flags: string[]): string[] {
  return ['diff-tree', '-r', '--find-renames', '--no-ext-diff', ...flags, baseCommit, commit];
}

export async function listChanges(clone: string, change: Line): Promise<FileChange[]> {
  const [raw, numstat] = await Promise.all([
    git(clone, diffTree(change, '-z', '--raw')),
    git(clone, diffTree(change, '-z', '--numstat')),
  ]);
  const [fields, counts] = [raw.split('\0').values(), numstat.split('\0').values()];
  const next = (from: Iterator<string, undefined>): string => from.next().value ?? '';
  const files: FileChange[] = [];
  for (let header = next(fields); header !== ''; header = next(fields)) {
    const [oldMode = '', mode = '', , , score = ''] = header.slice(1).split(' ');
    const status =
      Object.entries(statuses).find(([letter]) => score.startsWith(letter))?.[1] ?? 'modified';
    const [additions, deletions] = next(counts).split('\t');
    // Both listings give a renamed file's two names as fields of their own.
    const oldPath = status === 'renamed' ? next(fields) : null;
    if (oldPath !== null) for (let name = 0; name < 2; name += 1) next(counts);
    files.push({
      path: next(fields),
      oldPath,
      status,
      oldMode: status === 'added' ? null : oldMode,
      mode: status === 'deleted' ? null : mode,
      additions: Number(additions) || 0,
      deletions: Number(deletions) || 0,
      patch: '',
      omitted: additions === '-' ? 'binary' : null,
    });
  }
  return files;
}

/** `null` when they are too large to show. */
async function readHunks(clone: string, change: Line, file: FileChange): Promise<string | null> {
  if (file.additions + file.deletions > maxFileLines) return null;
  const paths = file.oldPath === null ? [file.path] : [file.oldPath, file.path];
  const result = await tryGit(
    [`--git-dir=${clone}`, ...diffTree(change, '--patch'), '--', ...paths],
    { maxBytes: maxFileBytes },
  );
  if (result.truncated) return null;
  if (result.exitCode !== 0) throw gitFailure(result);
  // A file that became a symlink has two sections, each with a header.
  return result.stdout.replace(/(?<=^|\n)diff --git [^\n]*\n(?:(?!@@|diff --git )[^\n]*\n)*/g, '');
}

/** Every file that changed, with the hunks of as many as a page can show. */
export async function diffFiles(clone: string, change: Line): Promise<FileChange[]> {
  const files = await listChanges(clone, change);
  let room = maxTotalBytes;
  for (const [index, file] of files.entries()) {
    if (file.omitted) continue;
    const hunks = index < maxFilesShown && room > 0 ? await readHunks(clone, change, file) : null;
    if (hunks === null) file.omitted = 'too_large';
    else file.patch = hunks;
    room -= file.patch.length;
  }
  return files;
}

/** The whole change, byte for byte, as `git apply` takes it. */
export function streamPatch(clone: string, change: Line): Readable {
  return streamGit(clone, diffTree(change, '--patch', '--binary', '--full-index'));
}
