import type { Actor, BodyOf, ProjectRole, Task } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import type { Once } from '../platform/http/routes.ts';
import { waitFor } from '../platform/wait-for.ts';
import { changeTask } from './change-tasks.ts';
import { getTask, showTask, type TaskKey } from './read-tasks.ts';
import { commandTask } from './record.ts';
import { isMerging, type TaskState } from './task-state.ts';

/** Long enough for a merge that needs no check, or a quick one. */
const waitSeconds = 15;

/** Gives the task once its merge has ended or needs a person, and `null` if the wait ends first. */
export function waitForMerge(
  ctx: Context,
  key: TaskKey,
  wait: { seconds: number; signal: AbortSignal },
): Promise<TaskState | null> {
  return waitFor(ctx, { wakeOn: 'tasks.changed', ...wait }, async () => {
    const task = await getTask(ctx, key);
    return task.status === 'working' && isMerging(task) ? null : task;
  });
}

/** Asks for the merge, and gives the task as it is once that has ended or the wait has. */
export async function mergeTask(
  outer: Context,
  {
    actor,
    role,
    body,
    signal,
    once,
    ...key
  }: TaskKey & {
    once: Once<Task>;
    actor: Actor;
    role: ProjectRole;
    body: BodyOf<'mergeTask'>;
    signal: AbortSignal;
  },
): Promise<Task> {
  if (body.pastFailingCheck && role !== 'maintainer')
    throw new RumoError('forbidden', 'Only a maintainer may merge past a failing check.');
  await once(async (ctx) => {
    await changeTask(ctx, key, (locked, task) =>
      commandTask(locked, task, { type: 'merge', actor, ...body }),
    );
    return showTask(ctx, key);
  });
  await waitForMerge(outer, key, { seconds: waitSeconds, signal });
  return showTask(outer, key);
}
