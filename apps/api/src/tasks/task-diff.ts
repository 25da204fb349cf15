import { Readable } from 'node:stream';
import { givenCommits, isSettled, type TaskDiff } from '@rumo/contract';
import {
  clonePath,
  diffFiles,
  findCommit,
  isAncestor,
  judgeConflicts,
  type Change,
  mergeChange,
  streamPatch,
  taskRef,
  withUnsavedFiles,
  workFolderOf,
} from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { Download } from '../platform/http/routes.ts';
import { invalidFields } from '../platform/errors.ts';
import { listCheckpoints } from './checkpoints.ts';
import { getTask, type TaskKey } from './read-tasks.ts';
import type { TaskState } from './task-state.ts';

/** In review, and once merged, it is the commit that was checked. Before that, the latest that the agent has written. */
export async function changeOf({ dataDir }: Context, task: TaskState): Promise<Change | null> {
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

/** The task as it was at `since`, but on its present base, so that other tasks' work does not count as new. */
async function findEarlierFiles(
  ctx: Context,
  task: TaskState,
  change: Change,
  since: string,
): Promise<string> {
  const clone = clonePath(ctx.dataDir, task.projectId);
  if (!(await findCommit(clone, since)))
    throw invalidFields([{ field: 'since', message: 'must be a commit of the task' }]);
  const earlier = (await listCheckpoints(ctx, task.id, null)).find(
    ({ commit }) => commit === since,
  );
  return earlier ? (await mergeChange(clone, earlier, change.baseCommit)).commit : since;
}

export async function getTaskDiff(
  ctx: Context,
  { since, ...key }: TaskKey & { since?: string },
): Promise<TaskDiff> {
  const clone = clonePath(ctx.dataDir, key.projectId);
  const task = await getTask(ctx, key);
  const change = await changeOf(ctx, task);
  if (!change) return { baseCommit: null, commit: null, files: [], conflicts: [] };
  const shown = since
    ? { ...change, baseCommit: await findEarlierFiles(ctx, task, change, since) }
    : change;
  const [files, conflicts] = await Promise.all([
    diffFiles(clone, shown),
    judgeConflicts({ clone, commit: change.commit }, task.conflictedMerges),
  ]);
  return { ...shown, files, conflicts };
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
