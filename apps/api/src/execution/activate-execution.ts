import { type Actor, isIdle, type Session, type SessionEvent } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { assertSessionTakes } from '../events/assert-session-takes.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { lockProject } from '../platform/database/locks.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { createSession } from '../sessions/create-session.ts';
import {
  assertNoOtherExecutionSession,
  findActiveExecutionSession,
} from '../sessions/execution-session.ts';
import { findSession, getSession } from '../sessions/get-session.ts';
import { changeTasks } from '../tasks/change-tasks.ts';
import { findTasks } from '../tasks/read-tasks.ts';
import { commandTask } from '../tasks/record.ts';

/** Makes this very session the execution session, and wakes its agents that were stopped or interrupted. */
export function activateSession(
  outer: Context,
  key: SessionKey,
  actor: Actor,
): Promise<SessionEvent> {
  const { projectId, sessionId } = key;
  const type = 'execution.activated';
  return changeTasks(outer, key, async (ctx) => {
    await assertSessionTakes(ctx, sessionId, type);
    await assertNoOtherExecutionSession(ctx, key);
    const activation = await appendSessionEvent(ctx, { sessionId, actor, type, payload: {} });
    const blocked = await findTasks(ctx, { sessionIds: [sessionId], statuses: ['blocked'] });
    for (const task of blocked.filter(isIdle))
      await commandTask(ctx, task, { type: 'retry', actor });
    ctx.announce({ type: 'tasks.changed', projectId });
    return activation;
  });
}

async function chooseSession(
  ctx: Context,
  projectId: string,
  namedId: string | undefined,
): Promise<Session> {
  const named = namedId === undefined ? null : await getSession(ctx, { id: namedId, projectId });
  // Landing elsewhere would hide the mistake, so a consultative session goes to the funnel to be refused.
  if (named?.kind === 'consultiva') return named;

  const { initialSessionId } = await getProjectRow(ctx, projectId);
  return (
    (await findActiveExecutionSession(ctx, projectId)) ??
    named ??
    (initialSessionId === null
      ? null
      : await findSession(ctx, { id: initialSessionId, status: 'active' })) ??
    (await createSession(ctx, { projectId, kind: 'criativa' }))
  );
}

export function activateExecution(
  outer: Context,
  { projectId, sessionId, actor }: { projectId: string; sessionId?: string; actor: Actor },
): Promise<Session> {
  return outer.transaction(async (ctx) => {
    await lockProject(ctx, projectId);
    const { id } = await chooseSession(ctx, projectId, sessionId);
    await activateSession(ctx, { projectId, sessionId: id }, actor);
    return getSession(ctx, { id });
  });
}
