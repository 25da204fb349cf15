import { Readable } from 'node:stream';
import { givenCommits, isSettled, type TaskDiff } from '@rumo/contract';
import {
  clonePath,
  diffFiles,
  findCommit,
  isAncestor,
  judgeConflicts,
  type Change,
  streamPatch,
  taskRef,
  withUnsavedFiles,
  workFolderOf,
} from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { Download } from '../platform/http/routes.ts';
import { getTask, type TaskKey } from './read-tasks.ts';
import type { TaskState } from './task-state.ts';

/** In review, and once merged, it is the commit that was checked. Before that, the latest that the agent has written. */
async function changeOf({ dataDir }: Context, task: TaskState): Promise<Change | null> {
  const { id, projectId, baseCommit, commit } = task;
  if (baseCommit === null || commit === null) return null;
  const workFolder = workFolderOf(dataDir, { projectId, id, purpose: 'agent' });
  const tip = isSettled(task) ? null : await findCommit(workFolder.clone, taskRef(id));
  // After a conflict the branch is behind `commit` until the agent's next turn.
  if (!tip || !(await isAncestor(workFolder.clone, commit, tip))) return { baseCommit, commit };
  // A turn that is stopped loses its lease, so it cannot save what it wrote last.
  const isStopped = task.blocker?.code === 'stopped';
  return {
    baseCommit,
    commit: isStopped ? await withUnsavedFiles(workFolder, tip, givenCommits(task)) : tip,
  };
}

export async function getTaskDiff(ctx: Context, key: TaskKey): Promise<TaskDiff> {
  const clone = clonePath(ctx.dataDir, key.projectId);
  const task = await getTask(ctx, key);
  const change = await changeOf(ctx, task);
  if (!change) return { baseCommit: null, commit: null, files: [], conflicts: [] };
  const [files, conflicts] = await Promise.all([
    diffFiles(clone, change),
    judgeConflicts({ clone, commit: change.commit }, task.conflictedMerges),
  ]);
  return { ...change, files, conflicts };
}

export async function getTaskPatch(ctx: Context, key: TaskKey): Promise<Download> {
  const clone = clonePath(ctx.dataDir, key.projectId);
  const task = await getTask(ctx, key);
  const change = await changeOf(ctx, task);
  return {
    name: `task-${task.number}.patch`,
    type: 'text/x-diff',
    content: change ? streamPatch(clone, change) : Readable.from([]),
  };
}
