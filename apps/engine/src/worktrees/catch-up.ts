import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Run } from '@rumo/contract';
import { removeWorkFolder } from '@rumo/git';
import { forTask, type RunContext } from '../runs/run-context.ts';
import { worktreeOf } from './task-worktree.ts';

function commitsOf({ project, subject, workstream, task, deliveredCommits }: Run): string[] {
  const named = [
    subject?.commit,
    subject?.base?.commit,
    project.integrationCommit,
    project.integrationBase,
    workstream?.branchCommit,
    ...deliveredCommits,
    task?.baseCommit,
    task?.commit,
    task?.incomingBase,
    task?.incomingPush,
    task?.testsRequested?.baseCommit,
    task?.testsRequested?.commit,
    ...(task?.conflictedMerges.map(({ commit }) => commit) ?? []),
  ];
  return named.filter((commit) => typeof commit === 'string');
}

/**
 * Gives an engine's own folder what a run starts from. If the task has been on another engine since it was here,
 * its old worktree goes, and is made anew from the branch that the server has.
 */
export async function catchUp(job: RunContext): Promise<void> {
  const { run, server } = job;
  await server.fetchCommits(commitsOf(run));
  if (run.worktreeId === null) return;
  const taskJob = forTask(job);
  const workFolder = worktreeOf(taskJob, 'agent');
  const idFile = `${workFolder.root}.id`;
  if ((await readFile(idFile, 'utf8').catch(() => null)) === run.worktreeId) return;

  await removeWorkFolder(workFolder);
  if (taskJob.task.commit !== null) await server.fetchTaskBranch(taskJob.task.id);
  await mkdir(path.dirname(idFile), { recursive: true });
  await writeFile(idFile, run.worktreeId);
}
