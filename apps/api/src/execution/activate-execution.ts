import type { Actor, Session } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { lockProject } from '../platform/database/locks.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { createSession } from '../sessions/create-session.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';
import { findSession, getSession } from '../sessions/get-session.ts';
import { postEvent } from '../sessions/post-event.ts';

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
    await postEvent(ctx, {
      sessionId: id,
      actor,
      type: 'execution.activated',
      payload: {},
    });
    return getSession(ctx, { id });
  });
}
