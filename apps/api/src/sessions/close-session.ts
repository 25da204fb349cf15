import type { Actor, Session } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { stopTurns } from '../runs/end-turn.ts';
import { findTasks, unfinished } from '../tasks/read-tasks.ts';
import { commandTask } from '../tasks/record.ts';
import { getSession } from './get-session.ts';
import { lockForStatusChange } from './lock-for-change.ts';

export function closeSession(
  outer: Context,
  { actor, cancelTasks, ...key }: SessionKey & { actor: Actor; cancelTasks?: boolean },
): Promise<Session> {
  const { sessionId } = key;
  return outer.transaction(async (ctx) => {
    const session = await lockForStatusChange(ctx, key);
    if (session.status === 'closed') return session;

    const tasks = await findTasks(ctx, { sessionIds: [sessionId], statuses: unfinished });
    if (tasks.length > 0 && !cancelTasks) {
      throw new RumoError(
        'tasks_unfinished',
        `This session has unfinished tasks (${tasks.length}). Finish them, or close it with cancelTasks: true.`,
      );
    }
    for (const task of tasks) await commandTask(ctx, task, { type: 'cancel', actor });
    // The tests of a merged task may still be tried, and a closed session could not take the outcome.
    await ctx.db.run.deleteMany({ where: { sessionId, job: 'try_tests' } });
    await stopTurns(ctx, { sessionId, taskId: null, actor });
    await appendSessionEvent(ctx, { sessionId, actor, type: 'session.closed', payload: {} });
    ctx.announce({ type: 'tasks.changed', projectId: key.projectId });
    return getSession(ctx, { id: sessionId });
  });
}
