import { rm } from 'node:fs/promises';
import path from 'node:path';
import { repositoryConfiguration } from '@rumo/acp';
import { addWorktree, checkOut, removeFolder, type WorkFolder, workFolder } from '@rumo/git';
import type { Turn } from '../runtime.ts';

/** A dev agent works in its task's worktree. Any other gets a checkout of the turn's commit, for as long as the turn lasts. */
export async function withCheckout(
  { job, bench }: Turn,
  work: (place: WorkFolder) => Promise<void>,
): Promise<void> {
  if (bench.worktree) {
    const { place, save } = bench.worktree;
    // Not before the agent has ended: it could swap a folder for a symlink while git reads it.
    return work(place).finally(save);
  }

  // The path is the same in every turn, since agents find their sessions by it.
  const place = workFolder(job.dataDir, {
    projectId: job.run.project.id,
    id: job.run.sessionId,
    purpose: 'reading',
  });
  const remove = (): Promise<unknown> =>
    Promise.all([removeFolder(place.gitDir), removeFolder(place.folder)]);
  await remove();
  try {
    await addWorktree(place, bench.snapshot.commit);
    await checkOut(place, bench.snapshot.commit);
    for (const name of repositoryConfiguration)
      await rm(path.join(place.folder, name), { recursive: true, force: true });
    await work(place);
  } finally {
    await remove();
  }
}
