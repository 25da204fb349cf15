import { type Actor, type EventPayload, limits } from '@rumo/contract';
import { assertConnectionsExist } from '../connections/connection-rows.ts';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import { queueTurn } from '../runs/queue-turn.ts';
import { unfinished } from './read-tasks.ts';

export type NewTask = Omit<EventPayload<'task.created'>, 'number'> & {
  id: string;
  workstreamId: string;
  actor: Actor;
  connectionId?: string | null;
  /** The ids of the pull request's comments and checks that it holds. */
  feedback?: string[];
};

export function workstreamClosed(status: string): RumoError {
  const next = status === 'abandoned' ? 'Reopen it to go on.' : 'Open another for further work.';
  return new RumoError('workstream_closed', `This workstream is ${status}. ${next}`);
}

/** Only an open workstream has unfinished tasks. Call this with the project locked. */
export async function assertTakesTasks(
  ctx: Context,
  { projectId, workstreamId }: { projectId: string; workstreamId: string },
): Promise<void> {
  const row = await ctx.db.workstream.findUnique({ where: { id: workstreamId, projectId } });
  if (!row)
    throw invalidFields([{ field: 'workstreamId', message: "must be one of this project's" }]);
  if (row.status !== 'open') throw workstreamClosed(row.status);
}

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
