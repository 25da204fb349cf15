import { GitError } from './git-error.ts';
import { git } from './run-git.ts';
import { listFiles, repositoryPath, type Snapshot } from './snapshot.ts';

export interface TextFile {
  path: string;
  text: string;
}

/** For a path that is not there: the one file whose path ends with it, as citations often do. */
async function completePath(snapshot: Snapshot, wanted: string): Promise<string> {
  const entries = await listFiles(snapshot);
  const submodule = entries.find(
    (entry) => entry.isSubmodule && `${wanted}/`.startsWith(`${entry.path}/`),
  );
  if (submodule) {
    throw new GitError(
      'unreadable',
      `${submodule.path} is a submodule; its files are in another repository.`,
    );
  }

  const matches = entries.map((entry) => entry.path).filter((each) => each.endsWith(`/${wanted}`));
  const [only] = matches;
  if (only !== undefined && matches.length === 1) return only;
  const hint = only === undefined ? '' : ` It could mean ${matches.slice(0, 5).join(', ')}.`;
  throw new GitError(
    'not_found',
    `There is no file ${wanted} at commit ${snapshot.commit.slice(0, 7)}.${hint}`,
  );
}

/** Reads a text file, following symlinks only as far as they stay inside the repository. */
export async function readFile(
  snapshot: Snapshot,
  input: string,
  maxBytes: number,
): Promise<TextFile> {
  const { clone, commit, signal } = snapshot;
  const path = repositoryPath(input);
  const header = await git(clone, ['cat-file', '--batch-check', '--follow-symlinks'], {
    input: `${commit}:${path === '.' ? '' : path}\n`,
    signal,
  });
  const [object = '', type, size] = header.trim().split(' ');
  const refuse = (why: string): GitError => new GitError('unreadable', `${path} ${why}.`);

  if (object === 'symlink') throw refuse('is a symlink that leads outside the repository');
  if (object === 'dangling' || object === 'loop') throw refuse('is a symlink that leads nowhere');
  if (!/^[\da-f]+ (blob|tree) \d+\n$/.test(header)) {
    return readFile(snapshot, await completePath(snapshot, path), maxBytes);
  }
  if (type === 'tree') throw refuse('is a folder');
  if (Number(size) > maxBytes)
    throw refuse(`has ${size} bytes, and the most that can be read is ${maxBytes}`);

  const text = await git(clone, ['cat-file', 'blob', object], { signal });
  if (text.includes('\0')) throw refuse('is a binary file');
  if (text.startsWith('version https://git-lfs.github.com/spec/')) {
    throw refuse('is stored in Git LFS, and only its pointer is in the repository');
  }
  return { path, text };
}
