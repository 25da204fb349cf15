import { type BodyOf, givenCommits, limits } from '@rumo/contract';
import {
  type Change,
  clonePath,
  commitTextFile,
  commitTree,
  findCommit,
  haveSameFiles,
  taskRef,
  withUnsavedFiles,
  workFolderOf,
} from '@rumo/git';
import { gitAuthorOf, type Caller } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import { listCheckpoints } from './checkpoints.ts';
import { assertFreeForHands, movedOn, type TaskRequest } from './decide-task.ts';
import { changeOf } from './task-diff.ts';
import { readTaskAsOf } from './task-events.ts';
import type { TaskState } from './task-state.ts';

// Each of these makes a commit on top of the task's, outside any transaction, and gives the request that
// records it. The history only grows, so going back can itself be undone.

/** The new commit will replace the worktree's files, so what someone has written there must be saved first. */
async function assertNothingUnsaved(
  ctx: Context,
  task: TaskState,
  { commit }: Change,
): Promise<void> {
  const workFolder = workFolderOf(ctx.dataDir, {
    projectId: task.projectId,
    id: task.id,
    purpose: 'agent',
  });
  const { clone } = workFolder;
  const tip = await findCommit(clone, taskRef(task.id));
  if (tip === null) return;
  const onDisk = await withUnsavedFiles(workFolder, tip, givenCommits(task));
  if ((await haveSameFiles(clone, onDisk, tip)) || (await haveSameFiles(clone, onDisk, commit)))
    return;
  throw new RumoError(
    'review_outdated',
    "The task's worktree on the server has been edited. Check the task again, which takes that in.",
  );
}

async function findStart(ctx: Context, task: TaskState): Promise<Change> {
  assertFreeForHands(task);
  const change = await changeOf(ctx, task);
  if (!change) throw movedOn();
  await assertNothingUnsaved(ctx, task, change);
  return change;
}

export async function prepareEdit(
  ctx: Context,
  task: TaskState,
  caller: Caller,
  body: BodyOf<'editTaskFile'>,
): Promise<TaskRequest | null> {
  const clone = clonePath(ctx.dataDir, task.projectId);
  const { baseCommit, commit: from } = await findStart(ctx, task);
  if (body.commit !== from) throw movedOn();
  const edit = {
    path: body.path,
    text: body.content,
    author: gitAuthorOf(caller),
    maxBytes: limits.fileBytes,
  };
  const { commit, path } = await commitTextFile({ clone, commit: from }, edit);
  if (await haveSameFiles(clone, commit, from)) return null;
  return {
    type: 'by_hand',
    seenSeq: task.lastSeq,
    event: { type: 'task.edited', payload: { baseCommit, commit, from, path } },
  };
}

/** The task goes back to the checkpoint's base too, or its change would seem to undo the work that was merged since. */
export async function prepareRestore(
  ctx: Context,
  task: TaskState,
  caller: Caller,
  checkpoint: string,
): Promise<TaskRequest | null> {
  const start = await findStart(ctx, task);
  const { commit: from } = start;
  const found = (await listCheckpoints(ctx, task.id, start)).find(
    ({ commit }) => commit === checkpoint,
  );
  if (!found)
    throw invalidFields([{ field: 'commit', message: "must be one of the task's checkpoints" }]);
  if (checkpoint === from) return null;
  const { baseCommit, seq } = found;
  const { message, restoredToSeq } = await readTaskAsOf(ctx, task, seq);
  const commit = await commitTree(clonePath(ctx.dataDir, task.projectId), {
    tree: checkpoint,
    parents: [from],
    message: `Go back to ${checkpoint.slice(0, 7)}`,
    author: gitAuthorOf(caller),
  });
  return {
    type: 'by_hand',
    seenSeq: task.lastSeq,
    event: {
      type: 'task.restored',
      payload: { baseCommit, commit, from, checkpoint, message, toSeq: restoredToSeq ?? seq },
    },
  };
}
