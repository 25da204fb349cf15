import { type EventPayload, findCommitMessage } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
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

/** Moves a task on from the turn of its agent that has just ended. */
export async function afterTurn(
  ctx: Context,
  task: TaskState,
  ending: EventPayload<'turn.ended'>,
): Promise<void> {
  await commandTask(ctx, task, {
    type: 'end_turn',
    ...ending,
    hasMoreToAnswer: (await ctx.db.run.count({ where: { taskId: task.id } })) > 0,
    hasAsked: await askedInLastTurn(ctx, task),
    message: findCommitMessage((await findLastReply(ctx, task.id)) ?? ''),
  });
}
