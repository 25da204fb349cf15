import { randomUUID } from 'node:crypto';
import { excerpt, toStorable } from '@rumo/contract';
import {
  addWorktree,
  checkOut,
  removeFolder,
  type WorkFolder,
  workFolderOf,
  leaveOut,
} from '@rumo/git';
import { RunWriter } from '../../runs/run-writer.ts';
import type { Turn } from '../runtime.ts';
import { filesLeftOut } from './files-left-out.ts';

/** The agent has ended by now, so this is for the reviewer. */
async function logLeftOut(writer: RunWriter, leftOut: string[]): Promise<void> {
  const output = `[Left out of the change: ${excerpt(leftOut.join('; '), 1000)}]`;
  const callId = randomUUID();
  await writer.write({ type: 'tool.called', payload: { callId, name: 'save_changes', input: {} } });
  await writer.write({
    type: 'tool.returned',
    payload: { callId, output: toStorable(output), failed: true },
  });
}

/** A dev agent works in its task's worktree. Any other gets a checkout of the turn's commit, for as long as the turn lasts. */
export async function withCheckout(
  { job, equipment }: Turn,
  work: (workFolder: WorkFolder) => Promise<void>,
): Promise<void> {
  if (equipment.worktree) {
    const { worktree } = equipment;
    await worktree.lendTo(work);
    await worktree.save();
    if (worktree.leftOut.length > 0) await logLeftOut(job.writer, worktree.leftOut);
    return;
  }

  // The path is the same in every turn, since agents find their sessions by it.
  const workFolder = workFolderOf(job.dataDir, {
    projectId: job.run.project.id,
    id: job.run.task?.id ?? job.run.sessionId,
    purpose: 'reading',
  });
  const remove = (): Promise<unknown> =>
    Promise.all([removeFolder(workFolder.gitDir), removeFolder(workFolder.folder)]);
  await remove();
  try {
    await addWorktree(workFolder, equipment.snapshot.commit);
    await checkOut(workFolder, equipment.snapshot.commit);
    await leaveOut(workFolder, await filesLeftOut(job.run, equipment));
    await work(workFolder);
  } finally {
    await remove();
  }
}
