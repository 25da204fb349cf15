import { Readable } from 'node:stream';
import { isSettled, type TaskDiff } from '@rumo/contract';
import {
  clonePath,
  diffFiles,
  findCommit,
  isAncestor,
  judgeConflicts,
  type Change,
  streamPatch,
  taskRef,
} from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { Download } from '../platform/http/routes.ts';
import { getTask, type TaskKey } from './read-tasks.ts';
import type { TaskState } from './task-state.ts';

/** In review, and once merged, it is the commit that was checked. Before that, the latest that the agent has saved. */
async function changeOf(
  clone: string,
  { id, status, stage, baseCommit, commit }: TaskState,
): Promise<Change | null> {
  if (baseCommit === null || commit === null) return null;
  const tip = isSettled({ status, stage }) ? null : await findCommit(clone, taskRef(id));
  // After a conflict the branch is behind `commit` until the agent's next turn.
  return { baseCommit, commit: tip && (await isAncestor(clone, commit, tip)) ? tip : commit };
}

export async function getTaskDiff(ctx: Context, key: TaskKey): Promise<TaskDiff> {
  const clone = clonePath(ctx.dataDir, key.projectId);
  const task = await getTask(ctx, key);
  const change = await changeOf(clone, task);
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
  const change = await changeOf(clone, task);
  return {
    name: `task-${task.number}.patch`,
    type: 'text/x-diff',
    content: change ? streamPatch(clone, change) : Readable.from([]),
  };
}
