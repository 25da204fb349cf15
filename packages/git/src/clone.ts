import path from 'node:path';
import { tryAtSource } from './reach-source.ts';
import { git, gitFailure, tryGit } from './run-git.ts';
import { type Source, sourceFailure } from './source.ts';

export interface CloneProgress {
  stage: 'preparing' | 'receiving' | 'resolving';
  percent: number;
}

export function clonesPath(dataDir: string): string {
  return path.join(dataDir, 'repositories');
}

/** Rumo's own bare clone of a project. Its `refs/heads` mirror the source's branches. */
export function clonePath(dataDir: string, projectId: string): string {
  return path.join(clonesPath(dataDir), `${projectId}.git`);
}

/** The log names commits that no branch holds any more, as after a force-push. */
const keepEveryCommit = ['gc.pruneExpire', 'never'];

/** An empty clone, for a repository that has no source to be cloned from. */
export async function initClone(clone: string, objectFormat = 'sha1'): Promise<void> {
  const created = await tryGit(['init', '--bare', '--template=', '--initial-branch=main', clone], {
    env: { GIT_DEFAULT_HASH: objectFormat },
  });
  if (created.exitCode !== 0) throw gitFailure(created);
  await git(clone, ['config', ...keepEveryCommit]);
}

function readProgress(chunk: string): CloneProgress | null {
  const last = [...chunk.matchAll(/(\w+) (?:objects|deltas): +(\d+)%/g)].at(-1);
  if (!last) return null;
  const stages: Record<string, CloneProgress['stage']> = {
    Receiving: 'receiving',
    Resolving: 'resolving',
  };
  return { stage: stages[last[1] ?? ''] ?? 'preparing', percent: Number(last[2]) };
}

export async function cloneSource(options: {
  source: Source;
  clone: string;
  signal?: AbortSignal;
  onProgress?: (progress: CloneProgress) => void;
}): Promise<void> {
  const { source, clone, signal, onProgress } = options;
  const result = await tryAtSource(
    source,
    [
      'clone',
      '--bare',
      '--progress',
      '--template=',
      // Hard links would change the link counts of files in the person's checkout.
      '--no-local',
      `--config=${keepEveryCommit.join('=')}`,
      '--',
      source.location,
      clone,
    ],
    {
      signal,
      onStderr(chunk) {
        const progress = readProgress(chunk);
        if (progress) onProgress?.(progress);
      },
    },
  );
  if (result.exitCode !== 0) throw sourceFailure(source, result);
}
