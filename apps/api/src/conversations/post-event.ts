import type { Actor, PostedEvent, SessionEvent } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { activateSession } from '../execution/activate-execution.ts';
import type { Context } from '../platform/context.ts';
import { getSession } from '../sessions/get-session.ts';

/** An event that a person, a script or an engine posts outside any turn. */
export async function postEvent(
  ctx: Context,
  event: PostedEvent & { sessionId: string; actor: Actor },
): Promise<SessionEvent> {
  if (event.type === 'note.added') return appendSessionEvent(ctx, event);
  const { id: sessionId, projectId } = await getSession(ctx, { id: event.sessionId });
  return activateSession(ctx, { projectId, sessionId }, event.actor);
}
