import { type Actor, type EventPayload, limits } from '@rumo/contract';
import { assertConnectionsExist } from '../connections/connection-rows.ts';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { queueTurn } from '../runs/queue-turn.ts';
import { assertTakesTasks } from './assert-takes-tasks.ts';
import { unfinished } from './read-tasks.ts';

export type NewTask = Omit<EventPayload<'task.created'>, 'number'> & {
  id: string;
  workstreamId: string;
  actor: Actor;
  connectionId?: string | null;
  /** The ids of the pull request's comments and checks that it holds. */
  feedback?: string[];
};

/** Call this inside `changeTasks`. The agent's first turn is queued now, and runs once the task has started. */
export async function addTask(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
  { id, actor, connectionId, feedback, ...fields }: NewTask,
): Promise<void> {
  const { workstreamId, origin } = fields;
  await assertTakesTasks(ctx, { projectId, workstreamId });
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
  const row = { id, projectId, sessionId, workstreamId, number, origin, feedback, connectionId };
  await ctx.db.task.create({ data: { ...row, status: 'queued' } });

  const payload = { ...fields, number };
  const created = { sessionId, taskId: id, actor, type: 'task.created', payload } as const;
  // A check needs no agent unless it fails, and a person then asks for one.
  await (origin === 'check'
    ? appendSessionEvent(ctx, created)
    : queueTurn(ctx, { ...created, agent: 'dev' }));
  ctx.announce({ type: 'tasks.changed', projectId });
}
