import { randomUUID } from 'node:crypto';
import { toStorable } from '@rumo/contract';
import {
  addWorktree,
  checkOut,
  removeFolder,
  type WorkFolder,
  workFolder,
  leaveOut,
} from '@rumo/git';
import { RunWriter } from '../../runs/run-writer.ts';
import type { Turn } from '../runtime.ts';
import { filesLeftOut } from './files-left-out.ts';

/** The agent has ended by now, so this is for the reviewer. */
async function logLeftOut(writer: RunWriter, output: string): Promise<void> {
  const callId = randomUUID();
  await writer.write({ type: 'tool.called', payload: { callId, name: 'save_changes', input: {} } });
  await writer.write({
    type: 'tool.returned',
    payload: { callId, output: toStorable(output), failed: true },
  });
}

/** A dev agent works in its task's worktree. Any other gets a checkout of the turn's commit, for as long as the turn lasts. */
export async function withCheckout(
  { job, bench }: Turn,
  work: (place: WorkFolder) => Promise<void>,
): Promise<void> {
  if (bench.worktree) {
    const { place, save } = bench.worktree;
    // Not before the agent has ended: it could swap a folder for a symlink while git reads it.
    let warning = '';
    await work(place).finally(async () => (warning = (await save()).trim()));
    if (warning) await logLeftOut(job.writer, warning);
    return;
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
    await leaveOut(place, filesLeftOut(job.run, bench));
    await work(place);
  } finally {
    await remove();
  }
}
