import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { givenCommits, type RunTask } from '@rumo/contract';
import {
  checkOut,
  commitWorktree,
  findCommit,
  isAncestor,
  type Change,
  readLooseRef,
  readyMark,
  setRef,
  taskRef,
  type WorkFolder,
  workFolderOf,
} from '@rumo/git';
import type { TaskJob } from '../runs/run-context.ts';
import { asProjectJob } from './project-command.ts';
import { addFiles, setUp, trustedSetup } from './set-up.ts';

/** A check's folder belongs to one lease, so an engine that has lost its run cannot touch its successor's. */
export function worktreeOf(
  { dataDir, task, run }: TaskJob,
  purpose: 'agent' | 'check',
): WorkFolder {
  const id = purpose === 'check' ? `${task.id}-${run.fencingToken.slice(0, 8)}` : task.id;
  return workFolderOf(dataDir, { projectId: task.projectId, id, purpose });
}

/**
 * The agent's worktree, as it was left or else as its branch has it. Gives its branch's tip, with everything
 * saved. Files know nothing of leases, so the lease is checked before each step that could undo another engine's work.
 */
export async function openWorktree(job: TaskJob, { baseCommit, commit }: Change): Promise<string> {
  const workFolder = worktreeOf(job, 'agent');
  const { clone } = workFolder;
  const ref = taskRef(job.task.id);
  if (!existsSync(readyMark(workFolder))) {
    if (!(await findCommit(clone, ref))) await setRef(clone, ref, commit);
    await job.writer.renewLease();
    const project = asProjectJob(job);
    await setUp(project, workFolder, await trustedSetup(project, baseCommit));
    await addFiles(workFolder, ref);
    await writeFile(readyMark(workFolder), '');
  }

  await job.writer.renewLease();
  const { commit: tip } = await commitWorktree(
    workFolder,
    ref,
    givenCommits({ ...job.task, baseCommit }),
  );
  const isAhead = tip === commit || (await isAncestor(clone, commit, tip));
  await job.server.sendTaskBranch(job.run.sessionId, isAhead ? tip : commit);
  if (isAhead) return tip;
  // The task has been merged with its workstream's tip, and goes on from that.
  await job.writer.renewLease();
  await checkOut(workFolder, commit);
  await setRef(clone, ref, commit, tip);
  return commit;
}

/**
 * The same for a turn, which saves as it goes. A worktree whose branch is still at the task's commit is
 * used as it is, so that the model is asked at once.
 */
export async function openForTurn(job: TaskJob, change: Change): Promise<string> {
  const workFolder = worktreeOf(job, 'agent');
  const tip =
    existsSync(readyMark(workFolder)) &&
    (await readLooseRef(workFolder.clone, taskRef(job.task.id)));
  return tip === change.commit ? tip : openWorktree(job, change);
}

export function changeOf({ baseCommit, commit }: RunTask): Change {
  if (baseCommit === null || commit === null) throw new Error('The task has not been prepared');
  return { baseCommit, commit };
}
