import { type Actor, type EventPayload, limits } from '@rumo/contract';
import { assertConnectionsExist } from '../connections/connection-rows.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { queueTurn } from '../runs/queue-turn.ts';
import { unfinished } from './read-tasks.ts';

export type NewTask = Omit<EventPayload<'task.created'>, 'number'> & {
  id: string;
  actor: Actor;
  connectionId?: string | null;
};

/** Call this inside `changeTasks`. The agent's first turn is queued now, and runs once the task has started. */
export async function addTask(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
  { id, actor, connectionId, ...fields }: NewTask,
): Promise<void> {
  if (
    (await ctx.db.task.count({ where: { sessionId, status: { in: unfinished } } })) >=
    limits.openTasks
  ) {
    throw new RumoError(
      'queue_full',
      `A project has at most ${limits.openTasks} unfinished tasks. Merge or cancel some.`,
    );
  }
  await assertConnectionsExist(ctx, { connectionId });
  const number = (await ctx.db.task.count({ where: { sessionId } })) + 1;
  await ctx.db.task.create({
    data: { id, projectId, sessionId, number, connectionId, status: 'queued' },
  });
  await queueTurn(ctx, {
    sessionId,
    taskId: id,
    actor,
    agent: 'dev',
    type: 'task.created',
    payload: { ...fields, number },
  });
  ctx.announce({ type: 'tasks.changed', projectId });
}
