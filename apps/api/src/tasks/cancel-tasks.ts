import { isFinished } from '@rumo/contract';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { changeTask } from './change-tasks.ts';
import { findTasks, unfinished } from './read-tasks.ts';
import { commandTask } from './record.ts';
import type { TaskState } from './task-state.ts';

/** Ends the tasks of a workstream that Rumo made, and that have become pointless. */
export async function cancelOutdatedTasks(
  outer: Context,
  workstreamId: string,
  isOutdated: (task: TaskState) => boolean | Promise<boolean>,
): Promise<void> {
  for (const found of await findTasks(outer, { workstreamId, statuses: unfinished })) {
    if (!(await isOutdated(found))) continue;
    await changeTask(outer, { ...found, taskId: found.id }, async (ctx, task) => {
      if (!isFinished(task)) await commandTask(ctx, task, { type: 'cancel', actor: rumo });
    });
  }
}

/** Ends the tasks that resolve a conflict with the base, once the workstream has another. */
export function cancelBaseMerges(ctx: Context, workstreamId: string): Promise<void> {
  return cancelOutdatedTasks(ctx, workstreamId, ({ incomingBase }) => incomingBase !== null);
}
