import type { Actor, Session } from '@rumo/contract';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { stopTurns } from '../runs/end-turn.ts';
import { findTasks, getTask, unfinished } from '../tasks/read-tasks.ts';
import { changeTasks } from '../tasks/change-tasks.ts';
import { stopReviewer } from '../tasks/outdated-runs.ts';
import { commandTask } from '../tasks/record.ts';
import { getSession } from './get-session.ts';

/** Stops one turn, one task, or with `none` the conversation, or else every agent of the session. */
export function stopAgents(
  outer: Context,
  {
    actor,
    taskId,
    turnId,
    ...key
  }: SessionKey & { actor: Actor; taskId?: string; turnId?: string },
): Promise<Session> {
  const { sessionId } = key;
  return outer.transaction(async (ctx) => {
    await changeTasks(ctx, key, async () => {
      if (taskId === undefined || taskId === 'none')
        await stopTurns(ctx, { sessionId, taskId: null, turnId, actor });
      if (taskId === 'none' || turnId) return;
      const tasks = taskId
        ? [await getTask(ctx, { ...key, taskId })]
        : await findTasks(ctx, { sessionIds: [sessionId], statuses: unfinished });
      for (const task of tasks) {
        await stopReviewer(ctx, task, actor);
        await commandTask(ctx, task, { type: 'stop', actor });
      }
      ctx.announce({ type: 'tasks.changed', projectId: key.projectId });
    });
    return getSession(ctx, { id: sessionId });
  });
}
