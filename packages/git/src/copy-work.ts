import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { runProgram } from './run-program.ts';

// Both take the `root` of a work folder, or a copy of one, and leave out the `.git` that ties it to a clone.

const parts = ['files', 'home'];

/** Copies a work folder's files and its home. The copy shares nothing with the original that a write could reach. */
export async function copyWork(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  await runProgram('cp', '-a', ...parts.map((part) => path.join(from, part)), to);
  await rm(path.join(to, 'files', '.git'), { force: true });
}

export async function haveSameWork(one: string, other: string): Promise<boolean> {
  const flags = ['-rq', '--no-dereference', '--exclude=.git'];
  const results = await Promise.allSettled(
    parts.map((part) => runProgram('diff', ...flags, path.join(one, part), path.join(other, part))),
  );
  return results.every(({ status }) => status === 'fulfilled');
}
