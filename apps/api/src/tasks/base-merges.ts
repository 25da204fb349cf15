import { isFinished } from '@rumo/contract';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { changeTask } from './change-tasks.ts';
import { findTasks, unfinished } from './read-tasks.ts';
import { commandTask } from './record.ts';

/** Ends the tasks that resolve a conflict with a commit of the base branch, unless that commit `isStillWanted`. */
export async function cancelBaseMerges(
  outer: Context,
  projectId: string,
  isStillWanted?: (incomingBase: string) => Promise<boolean>,
): Promise<void> {
  for (const { id: taskId, incomingBase } of await findTasks(outer, {
    projectId,
    statuses: unfinished,
  })) {
    if (incomingBase === null || (await isStillWanted?.(incomingBase))) continue;
    await changeTask(outer, { projectId, taskId }, async (ctx, task) => {
      if (!isFinished(task)) await commandTask(ctx, task, { type: 'cancel', actor: rumo });
    });
  }
}
