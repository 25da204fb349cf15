import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { JobResult } from '@rumo/contract';
import {
  commitWorktree,
  eraseTask,
  findCommit,
  readyMark,
  removeWorktrees,
  taskRef,
} from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { givenCommits, worktreeOf } from '../worktrees/task-worktree.ts';

/** Removes a finished task's worktrees. Its branch stays only if it holds work that was not merged. */
export async function tidyTask(job: TaskJob): Promise<JobResult> {
  const { task, dataDir } = job;
  const place = worktreeOf(job, 'agent');
  const ref = taskRef(task.id);
  const isUnmerged = task.status !== 'merged';
  if (isUnmerged && existsSync(readyMark(place))) {
    // Cancelling is also the way out of a worktree that git cannot read.
    await commitWorktree(place, ref, givenCommits(task)).catch((error: unknown) =>
      job.log.warn({ err: error }, "Could not save a task's last changes"),
    );
  }
  await rm(readyMark(place), { force: true });

  const tip = isUnmerged ? await findCommit(place.clone, ref) : null;
  const keepsBranch = tip !== null && tip !== task.baseCommit;
  await (keepsBranch ? removeWorktrees : eraseTask)(dataDir, {
    projectId: task.projectId,
    taskId: task.id,
  });
  return { outcome: 'tidied' };
}
