import { GitError } from './git-error.ts';
import { gitFailure, tryGit } from './run-git.ts';
import { listFiles, repositoryPath, type Snapshot, type TreeEntry } from './snapshot.ts';
import { decodeText, type TextFile, tooLarge, unreadable } from './text.ts';

const maxHeaderBytes = 10_000;

/**
 * For a path that is not there as it was written: the file that differs only in how its accents are
 * stored, or else the one file whose path ends with it, as citations often do.
 */
export function completePath(entries: readonly TreeEntry[], wanted: string, where: string): string {
  const submodule = entries.find(
    (entry) => entry.isSubmodule && `${wanted}/`.startsWith(`${entry.path}/`),
  );
  if (submodule)
    throw unreadable(submodule.path, 'is a submodule; its files are in another repository');

  const others = entries.map((entry) => entry.path).filter((each) => each !== wanted);
  const endingIn = (end: string): string[] =>
    others.filter((each) => `/${each.normalize()}`.endsWith(`/${end.normalize()}`));
  const matches = endingIn(wanted);
  const found = matches.find((each) => each.normalize() === wanted.normalize()) ?? matches[0];
  if (found && (matches.length === 1 || found.normalize() === wanted.normalize())) return found;

  const near = found ? matches : endingIn(wanted.slice(wanted.lastIndexOf('/') + 1));
  const hint = near.length > 0 ? ` It could mean ${near.slice(0, 5).join(', ')}.` : '';
  throw new GitError('not_found', `There is no file ${wanted} ${where}.${hint}`);
}

/** Gives `null` if nothing is there. */
async function readExactly(
  { clone, commit, signal }: Snapshot,
  path: string,
  maxBytes: number,
): Promise<TextFile | null> {
  const result = await tryGit([`--git-dir=${clone}`, 'cat-file', '--batch', '--follow-symlinks'], {
    input: `${commit}:${path === '.' ? '' : path}\n`,
    encoding: 'latin1',
    maxBytes: maxBytes + maxHeaderBytes,
    signal,
  });
  if (result.exitCode !== 0 && !result.truncated) throw gitFailure(result);
  const header = result.stdout.slice(0, result.stdout.indexOf('\n') + 1);
  const [object, type, size] = header.trim().split(' ');

  if (object === 'symlink')
    throw unreadable(path, 'is a symlink that leads outside the repository');
  if (object === 'dangling' || object === 'loop')
    throw unreadable(path, 'is a symlink that leads nowhere');
  if (!/^[\da-f]+ (blob|tree) \d+\n$/.test(header)) return null;
  if (type === 'tree') throw unreadable(path, 'is a folder');
  if (Number(size) > maxBytes) throw tooLarge(path, Number(size), maxBytes);
  return decodeText(path, Buffer.from(result.stdout.slice(header.length, -1), 'latin1'));
}

/** Reads a text file, following symlinks only as far as they stay inside the repository. */
export async function readFile(
  snapshot: Snapshot,
  input: string,
  maxBytes: number,
): Promise<TextFile> {
  const path = repositoryPath(input);
  const where = `at commit ${snapshot.commit.slice(0, 7)}`;
  const file =
    (await readExactly(snapshot, path, maxBytes)) ??
    (await readExactly(snapshot, completePath(await listFiles(snapshot), path, where), maxBytes));
  if (file) return file;
  throw new GitError('not_found', `There is no file ${path} ${where}.`);
}
