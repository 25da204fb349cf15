import type { EventPayload } from '@rumo/contract';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { blockTask } from './block-task.ts';
import { askDev, queueJob } from './record.ts';
import type { TaskState } from './task-state.ts';

/** Something that ends the server in every turn of a task must not be tried for ever. */
const maxInterruptions = 3;

/** A message that was sent as the agent asked gets a turn of its own, and the work goes on from that. */
async function askedInLastTurn(
  ctx: Context,
  { id: taskId, sessionId }: TaskState,
): Promise<boolean> {
  const last = await ctx.db.sessionEvent.findFirst({
    where: { sessionId, taskId, type: { in: ['turn.started', 'questions.asked'] } },
    orderBy: { seq: 'desc' },
  });
  return last?.type === 'questions.asked';
}

/** Moves a task on from the turn of its agent that has just ended. */
export async function afterTurn(
  ctx: Context,
  task: TaskState,
  { outcome, failure }: EventPayload<'turn.ended'>,
): Promise<void> {
  if (outcome === 'failed')
    return blockTask(ctx, task, failure ?? { code: 'internal_error', detail: '' });
  if (outcome === 'completed') {
    const hasMoreToAnswer = (await ctx.db.run.count({ where: { taskId: task.id } })) > 0;
    if (hasMoreToAnswer) return;
    if (task.openQuestions.length > 0 && (await askedInLastTurn(ctx, task))) {
      const detail = task.openQuestions.map(({ question }) => question).join('\n');
      return blockTask(ctx, task, { code: 'question', detail });
    }
    return queueJob(ctx, task, 'check', { actor: rumo, type: 'task.check_requested', payload: {} });
  }
  const blocker = { code: outcome, detail: '' };
  if (outcome === 'stopped' || task.interruptions >= maxInterruptions)
    return blockTask(ctx, task, blocker);
  await askDev(ctx, task, { actor: rumo, type: 'task.retried', payload: { after: blocker } });
}
