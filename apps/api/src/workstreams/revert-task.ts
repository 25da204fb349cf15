import { randomUUID } from 'node:crypto';
import { clonePath, takeBack, type TakenBack } from '@rumo/git';
import { actorOf, type Caller, gitAuthorOf } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { workstreamClosed } from '../tasks/assert-takes-tasks.ts';
import { cancelOutdatedTasks } from '../tasks/cancel-tasks.ts';
import { changeTask } from '../tasks/change-tasks.ts';
import { revertibleCommit } from '../tasks/decide-task.ts';
import { getTask, type TaskKey } from '../tasks/read-tasks.ts';
import { commandTask } from '../tasks/record.ts';
import { findPublishedCommits } from './deliveries.ts';
import { getWorkstreamRow, mirrorTip, updateIfUnmoved, workOf } from './rows.ts';

/** A commit that is dropped no longer waits to be delivered, and one that undoes another does. */
function undeliveredAfter(
  undelivered: string[],
  taskId: string,
  { isDropped }: TakenBack,
): string[] {
  return isDropped ? undelivered.filter((id) => id !== taskId) : [...undelivered, randomUUID()];
}

/** Takes a merged task back out of its workstream. Its change stays with the task, which can be retried. */
export async function revertTask(outer: Context, key: TaskKey, caller: Caller): Promise<void> {
  const task = await getTask(outer, key);
  if (task.isReverted) return;
  const commit = revertibleCommit(task);
  const row = await getWorkstreamRow(outer, task);
  const integration = workOf(row);
  if (row.status !== 'open' || !integration) throw workstreamClosed(row.status);

  const published = await findPublishedCommits(outer, row);
  const author = gitAuthorOf(caller);
  const taken = task.hasOwnCommit
    ? await takeBack(clonePath(outer.dataDir, key.projectId), {
        integration,
        commit,
        published,
        author,
      })
    : { commit: integration.commit, conflicts: [], isDropped: false };
  if (taken.conflicts.length > 0) {
    throw new RumoError(
      'revert_conflict',
      `Later work has changed the same lines of ${taken.conflicts.slice(0, 10).join(', ')}. Take that back first, or add a task that undoes this one.`,
    );
  }

  const move = { baseCommit: integration.commit, commit: taken.commit };
  const isDone = await changeTask(outer, key, async (ctx, locked) => {
    const { undelivered: before } = await getWorkstreamRow(ctx, task);
    const undelivered =
      move.commit === move.baseCommit ? before : undeliveredAfter(before, task.id, taken);
    if (
      locked.isReverted ||
      !(await updateIfUnmoved(ctx, row, { commit: taken.commit, undelivered }))
    )
      return false;
    await commandTask(ctx, locked, { type: 'revert', move, actor: actorOf(caller) });
    // The conflict may have gone with the task. If not, the next delivery finds it again.
    await cancelOutdatedTasks(ctx, row.id, ({ origin }) => origin === 'conflict');
    return true;
  });
  await (isDone ? mirrorTip(outer, task) : revertTask(outer, key, caller));
}
