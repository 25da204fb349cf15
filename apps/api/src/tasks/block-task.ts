import type { Actor, Blocker } from '@rumo/contract';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { countBlocked } from './breaker.ts';
import { haltTask, recordTaskEvent } from './record.ts';
import type { TaskState } from './task-state.ts';

/** These follow from what a person did or has to decide, so they say nothing of how the work is going. */
const noFailures: Blocker['code'][] = ['stopped', 'dependency_cancelled', 'question'];

export async function blockTask(
  ctx: Context,
  task: TaskState,
  blocker: Blocker,
  actor: Actor = rumo,
): Promise<void> {
  await haltTask(ctx, task, actor);
  await recordTaskEvent(ctx, task, { actor, type: 'task.blocked', payload: blocker });
  const isBaseAtFault =
    blocker.code === 'check_failed' && task.check?.baseFails && !task.check.newFailures?.length;
  if (!noFailures.includes(blocker.code) && !isBaseAtFault) await countBlocked(ctx, task);
}
