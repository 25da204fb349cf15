import { type EventPayload, findCommitMessage } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { RunRow } from '../platform/database/client.ts';
import { findLastReply } from './last-reply.ts';
import { commandTask } from './record.ts';
import type { TaskState } from './task-state.ts';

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

/** Moves a task on from the turn that has just ended, its own agent's or the Reviewer's. */
export async function afterTurn(
  ctx: Context,
  task: TaskState,
  { agent }: RunRow,
  ending: EventPayload<'turn.ended'>,
): Promise<void> {
  if (agent === 'reviewer') {
    const { autoMerge } = await ctx.db.project.findUniqueOrThrow({ where: { id: task.projectId } });
    await commandTask(ctx, task, { type: 'end_review', outcome: ending.outcome, autoMerge });
    ctx.announce({ type: 'tasks.changed', projectId: task.projectId });
    return;
  }
  await commandTask(ctx, task, {
    type: 'end_turn',
    ...ending,
    hasMoreToAnswer: (await ctx.db.run.count({ where: { taskId: task.id } })) > 0,
    hasAsked: await askedInLastTurn(ctx, task),
    message: findCommitMessage((await findLastReply(ctx, task.id)) ?? ''),
  });
}
