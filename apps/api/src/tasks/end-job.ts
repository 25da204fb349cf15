import { eventDefinitions, type JobResult } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { type LeasedRun, releaseLease } from '../runs/leases.ts';
import { commandTask } from './record.ts';
import type { TaskState } from './task-state.ts';

async function findLastReply(ctx: Context, { id: taskId }: TaskState): Promise<string | undefined> {
  const last = await ctx.db.sessionEvent.findFirst({
    where: { taskId, type: 'agent.replied' },
    orderBy: { seq: 'desc' },
  });
  return eventDefinitions['agent.replied'].payload.safeParse(last?.payload).data?.text;
}

/**
 * The integration branch moves here, in the transaction of the event, so no crash can repeat a merge
 * or lose one. Says whether it was still where the merge began.
 */
async function land(
  ctx: Context,
  task: TaskState,
  { baseCommit, commit }: Extract<JobResult, { outcome: 'merged' }>,
): Promise<boolean> {
  const { count } = await ctx.db.project.updateMany({
    where: { id: task.projectId, integrationCommit: baseCommit },
    data: {
      integrationCommit: commit,
      integrationBase: task.incomingBase ?? undefined,
      // A conflict with the base may be resolved by giving all the merged work up.
      undeliveredTasks:
        commit === task.incomingBase ? 0 : { increment: Number(commit !== baseCommit) },
    },
  });
  return count === 1;
}

/** Moves a task on from its check, merge or tidying. A job that did not get to its end is run again. */
export async function endJob(
  ctx: Context,
  task: TaskState,
  run: LeasedRun,
  result: JobResult,
): Promise<void> {
  if (result.outcome === 'interrupted' || result.outcome === 'waiting')
    return releaseLease(ctx, run);
  if (result.outcome === 'merged' && !(await land(ctx, task, result)))
    return releaseLease(ctx, run);

  await ctx.db.run.delete({ where: { turnId: run.turnId } });
  if (run.job === 'tidy') return;
  const { autoMerge } = await ctx.db.project.findUniqueOrThrow({ where: { id: task.projectId } });
  const lastReply = await findLastReply(ctx, task);
  await commandTask(ctx, task, { type: 'end_job', result, autoMerge, lastReply });
}
