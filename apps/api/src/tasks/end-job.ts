import type { JobResult } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { type LeasedRun, releaseLease } from '../runs/leases.ts';
import type { ChangeFacts } from './decide-after-run.ts';
import { findLastReply } from './last-reply.ts';
import { commandTask } from './record.ts';
import type { TaskState } from './task-state.ts';

/**
 * The workstream's tip moves here, in the transaction of the event, so no crash can repeat a merge or
 * lose one. Says whether it was still where the merge began.
 */
async function land(
  ctx: Context,
  { id, projectId, workstreamId, incomingBase, incomingPush, pushedBase }: TaskState,
  { baseCommit, commit, check }: Extract<JobResult, { outcome: 'merged' }>,
): Promise<boolean> {
  const { count } = await ctx.db.workstream.updateMany({
    where: { id: workstreamId, commit: baseCommit },
    data: {
      commit,
      check,
      baseCommit: incomingBase ?? pushedBase ?? undefined,
      branchCommit: incomingPush ?? undefined,
      // A conflict with the base may be resolved by giving all the merged work up.
      undelivered: commit === incomingBase ? [] : { push: commit === baseCommit ? [] : [id] },
      // From now on the base may come to hold the work, if only as a patch.
      ...(workstreamId !== projectId && { lastNewsAt: new Date(), nextLookAt: new Date() }),
    },
  });
  return count === 1;
}

/** Moves a task on from its check, merge or tidying. A job that did not get to its end is run again. */
export async function endJob(
  ctx: Context,
  task: TaskState,
  run: LeasedRun,
  { result, facts }: { result: JobResult; facts?: ChangeFacts },
): Promise<void> {
  if (result.outcome === 'interrupted' || result.outcome === 'waiting')
    return releaseLease(ctx, run);
  if (result.outcome === 'merged' && !(await land(ctx, task, result)))
    return releaseLease(ctx, run);

  await ctx.db.run.delete({ where: { turnId: run.turnId } });
  // Whatever goes wrong in trying its tests, the task itself is none the worse.
  if (run.job === 'tidy' || (run.job === 'try_tests' && result.outcome !== 'tried'))
    return ctx.announce({ type: 'tasks.changed', projectId: task.projectId });
  const { autoMerge, autoReview } = await ctx.db.project.findUniqueOrThrow({
    where: { id: task.projectId },
  });
  const lastReply = await findLastReply(ctx, task.id);
  await commandTask(ctx, task, {
    type: 'end_job',
    result,
    facts,
    autoMerge,
    autoReview,
    lastReply,
  });
}
