import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { repositoryConfiguration } from '@rumo/acp';
import type { Run } from '@rumo/contract';
import { listFiles, type Snapshot, type WorkFolder } from '@rumo/git';
import type { Bench } from '../../agents/agents.ts';

/** The names at the root that a coding agent's checkout lacks, in a session that only reads. */
export function filesLeftOut({ connection }: Run, { worktree }: Bench): string[] {
  return connection?.type === 'acp' && !worktree ? repositoryConfiguration : [];
}

/** Removes these from a fresh checkout of `snapshot` as a sparse one would, so that git does not call them deleted. */
export async function leaveOut(
  { folder, gitDir }: WorkFolder,
  snapshot: Snapshot,
  names: string[],
): Promise<void> {
  const files = (await listFiles(snapshot))
    .map((entry) => entry.path)
    .filter((file) => names.some((name) => file === name || file.startsWith(`${name}/`)));
  if (files.length > 0) {
    const place = [
      `--git-dir=${gitDir}`,
      `--work-tree=${folder}`,
      '-c',
      'core.hooksPath=/dev/null',
    ];
    const marking = promisify(execFile)(
      'git',
      [...place, 'update-index', '--skip-worktree', '-z', '--stdin'],
      { cwd: folder, env: { PATH: process.env['PATH'], GIT_CONFIG_NOSYSTEM: '1' } },
    );
    marking.child.stdin?.on('error', () => {}).end(files.join('\0'));
    await marking;
  }
  for (const name of names) await rm(path.join(folder, name), { recursive: true, force: true });
}
