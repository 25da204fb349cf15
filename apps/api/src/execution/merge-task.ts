import type { Actor, Task } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { Once } from '../platform/http/routes.ts';
import { waitFor } from '../platform/wait-for.ts';
import { getTask, showTask, type TaskKey } from '../tasks/read-tasks.ts';
import { isMerging, requestMerge } from '../tasks/review.ts';
import { changeTask } from '../tasks/schedule.ts';

/** Long enough for a merge that needs no check, or a quick one. */
const waitSeconds = 15;

/** Asks for the merge, and gives the task as it is once that has ended or the wait has. */
export async function mergeTask(
  outer: Context,
  {
    actor,
    commit,
    signal,
    once,
    ...key
  }: TaskKey & { once: Once<Task>; actor: Actor; commit?: string; signal: AbortSignal },
): Promise<Task> {
  await once(async (ctx) => {
    await changeTask(ctx, key, (locked, task) => requestMerge(locked, task, actor, commit));
    return showTask(ctx, key);
  });
  await waitFor(outer, { wakeOn: 'tasks.changed', seconds: waitSeconds, signal }, async () => {
    const task = await getTask(outer, key);
    return task.status === 'working' && isMerging(task) ? null : task;
  });
  return showTask(outer, key);
}
