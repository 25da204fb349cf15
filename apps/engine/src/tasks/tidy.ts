import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { givenCommits, type JobResult } from '@rumo/contract';
import {
  commitWorktree,
  eraseTask,
  findCommit,
  readyMark,
  removeWorktrees,
  taskRef,
} from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { worktreeOf } from '../worktrees/task-worktree.ts';

/** Removes a finished task's worktrees. Its branch stays only if it holds work that was not merged. */
export async function tidyTask(job: TaskJob): Promise<JobResult> {
  const { task, dataDir } = job;
  const workFolder = worktreeOf(job, 'agent');
  const ref = taskRef(task.id);
  const isUnmerged = task.status !== 'merged';
  if (isUnmerged && existsSync(readyMark(workFolder))) {
    // Cancelling is also the way out of a worktree that git cannot read.
    await commitWorktree(workFolder, ref, givenCommits(task)).catch((error: unknown) =>
      job.log.warn({ err: error }, "Could not save a task's last changes"),
    );
  }
  await rm(readyMark(workFolder), { force: true });

  const tip = isUnmerged ? await findCommit(workFolder.clone, ref) : null;
  const keepsBranch = tip !== null && tip !== task.baseCommit;
  await job.server.sendTaskBranch(task.sessionId, keepsBranch ? tip : null);
  await (keepsBranch ? removeWorktrees : eraseTask)(dataDir, {
    projectId: task.projectId,
    taskId: task.id,
  });
  return { outcome: 'tidied' };
}
