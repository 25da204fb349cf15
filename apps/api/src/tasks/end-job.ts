import { eventDefinitions, type JobResult } from '@rumo/contract';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { type LeasedRun, releaseLease } from '../runs/leases.ts';
import { blockTask } from './block-task.ts';
import { countPassed } from './breaker.ts';
import { askDev, queueJob, recordTaskEvent } from './record.ts';
import { requestMerge } from './review.ts';
import type { TaskState } from './task-state.ts';

const maxReturnedChecks = 3;

type Result<Outcome> = Extract<JobResult, { outcome: Outcome }>;

async function submit(
  ctx: Context,
  before: TaskState,
  { isUntouched }: Result<'passed'>,
): Promise<void> {
  const { task } = await recordTaskEvent(ctx, before, {
    actor: rumo,
    type: 'task.submitted',
    payload: {},
  });
  await countPassed(ctx, task);
  const { autoMerge } = await ctx.db.project.findUniqueOrThrow({ where: { id: task.projectId } });
  // A person who asks for a check has not asked for the merge.
  const needsPerson = isUntouched || before.checksAgain;
  if (autoMerge && task.check?.exitCode === 0 && !needsPerson) await requestMerge(ctx, task, rumo);
}

async function findLastReply(ctx: Context, { id: taskId }: TaskState): Promise<string | undefined> {
  const last = await ctx.db.sessionEvent.findFirst({
    where: { taskId, type: 'agent.replied' },
    orderBy: { seq: 'desc' },
  });
  return eventDefinitions['agent.replied'].payload.safeParse(last?.payload).data?.text;
}

async function sendBack(
  ctx: Context,
  before: TaskState,
  { reason, detail, baseFails, logPath, rebased }: Result<'returned'>,
): Promise<void> {
  const { task } = rebased
    ? await recordTaskEvent(ctx, before, { actor: rumo, type: 'task.committed', payload: rebased })
    : { task: before };
  // The agent has seen this very failure, and has answered by changing nothing. Asking again would not help.
  if (reason === 'check_failed' && task.check?.logId === task.returnedLogId)
    return blockTask(ctx, task, { code: reason, detail, reply: await findLastReply(ctx, task) });
  if (reason !== 'conflict' && (task.checksAgain || task.failedChecks >= maxReturnedChecks))
    return blockTask(ctx, task, { code: reason, detail });
  const payload = { reason, detail, baseFails, logPath };
  await askDev(ctx, task, { actor: rumo, type: 'task.returned', payload });
}

/**
 * The integration branch moves here, in the transaction of the event, so no crash can repeat a merge
 * or lose one. Says whether it was still where the merge began.
 */
async function land(
  ctx: Context,
  task: TaskState,
  { baseCommit, commit }: Result<'merged'>,
): Promise<boolean> {
  const { count } = await ctx.db.project.updateMany({
    where: { id: task.projectId, integrationCommit: baseCommit },
    data: {
      integrationCommit: commit,
      integrationBase: task.incomingBase ?? undefined,
      undeliveredTasks: { increment: Number(commit !== baseCommit) },
    },
  });
  if (count === 1)
    await queueJob(ctx, task, 'tidy', {
      actor: rumo,
      type: 'task.merged',
      payload: { baseCommit, commit },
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
  if (result.outcome === 'passed') await submit(ctx, task, result);
  if (result.outcome === 'returned') await sendBack(ctx, task, result);
  if (result.outcome === 'blocked') await blockTask(ctx, task, result.blocker);
}
