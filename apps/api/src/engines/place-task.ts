import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { givenCommits } from '@rumo/contract';
import { findCommit, readyMark, swapRef, taskRef, withUnsavedFiles, workFolderOf } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { ClaimedRun } from '../runs/leases.ts';
import type { TaskState } from '../tasks/task-state.ts';

/** What lies unsaved in the server's folder goes with the task. Without its mark, that worktree is never used again. */
async function leaveServerFolder(ctx: Context, task: TaskState): Promise<void> {
  const { id, projectId } = task;
  const workFolder = workFolderOf(ctx.dataDir, { projectId, id, purpose: 'agent' });
  if (!existsSync(readyMark(workFolder))) return;
  const tip = await findCommit(workFolder.clone, taskRef(id));
  try {
    const saved = tip && (await withUnsavedFiles(workFolder, tip, givenCommits(task)));
    // That can take longer than the lease lasts, and the next engine may have moved the branch since.
    if (saved) await swapRef(workFolder.clone, taskRef(id), { from: tip, to: saved });
  } catch (error) {
    ctx.log.warn({ err: error, taskId: id }, 'A task has moved without its unsaved files');
  }
  await rm(readyMark(workFolder), { force: true });
}

/**
 * Notes that a task's worktree is now in the folder of the engine that has claimed its run. Gives the worktree's id, which is
 * new after each move, so that an engine to which the task comes back does not go on in the files that it had.
 */
export async function placeTask(
  ctx: Context,
  task: TaskState,
  run: ClaimedRun,
): Promise<string | null> {
  const { folderId, placed, fencingToken } = run;
  if (placed?.folderId === folderId) return placed.worktreeId;
  if (folderId !== ctx.folderId) await leaveServerFolder(ctx, task);
  const worktreeId = randomUUID();
  await ctx.db.task.updateMany({
    where: { id: task.id, runs: { some: { fencingToken } } },
    data: { folderId, worktreeId },
  });
  return worktreeId;
}
