import type { Readable } from 'node:stream';
import { GitError } from './git-error.ts';
import { git, streamGit } from './run-git.ts';
import { repositoryPath, type Snapshot } from './snapshot.ts';
import { tooLarge } from './text.ts';

/** In bytes, by path: of every file, or else of the one that is named. */
export async function listSizes(
  { clone, commit }: Snapshot,
  ...only: string[]
): Promise<Map<string, number>> {
  const output = await git(clone, ['ls-tree', '-r', '-z', '--long', commit, '--', ...only]);
  const files = output.matchAll(/blob \w+ +(\d+)\t([^\0]*)\0/g);
  return new Map(Array.from(files, ([, size, path = '']) => [path, Number(size)]));
}

/** A file's bytes, whatever they are. */
export async function streamBlob(
  snapshot: Snapshot,
  input: string,
  maxBytes: number,
): Promise<Readable> {
  const { clone, commit } = snapshot;
  const path = repositoryPath(input);
  const size = (await listSizes(snapshot, path)).get(path);
  if (size === undefined)
    throw new GitError('not_found', `There is no file ${path} at commit ${commit.slice(0, 7)}.`);
  if (size > maxBytes) throw tooLarge(path, size, maxBytes);
  return streamGit(clone, ['cat-file', 'blob', `${commit}:${path}`]);
}
