import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { findCommit } from './branches.ts';
import { git } from './run-git.ts';

// Rumo's own branches are kept outside refs/heads, which mirrors the source and is pruned with it.

/** Of a project's default workstream. */
export const integrationRef = 'refs/rumo/integration';

export function workstreamRef(workstreamId: string): string {
  return `refs/rumo/workstreams/${workstreamId}`;
}

export function taskRef(taskId: string): string {
  return `refs/rumo/tasks/${taskId}`;
}

/** What a ref's own file holds, which is quicker to learn than asking git. A packed ref has no file. */
export function readLooseRef(gitDir: string, ref: string): Promise<string | null> {
  return readFile(path.join(gitDir, ref), 'utf8').then(
    (text) => text.trim(),
    () => null,
  );
}

/** With `expected`, it fails unless the ref is still there. */
export async function setRef(
  clone: string,
  ref: string,
  commit: string,
  expected?: string,
): Promise<void> {
  await git(clone, ['update-ref', ref, commit, ...(expected === undefined ? [] : [expected])]);
}

/** Moves a ref only if it is at `from`, and says whether it was. `null` stands for no ref. */
export async function swapRef(
  clone: string,
  ref: string,
  { from, to }: Record<'from' | 'to', string | null>,
): Promise<boolean> {
  try {
    await git(clone, ['update-ref', ...(to === null ? ['-d', ref] : [ref, to]), from ?? '']);
    return true;
  } catch (error) {
    if ((await findCommit(clone, ref)) === from) throw error;
    return false;
  }
}

export async function deleteRef(clone: string, ref: string): Promise<void> {
  await git(clone, ['update-ref', '-d', ref]);
}

export async function hasTaskBranches(clone: string): Promise<boolean> {
  return (await git(clone, ['for-each-ref', '--count=1', taskRef('')])) !== '';
}
