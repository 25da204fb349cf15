import type { Actor, PostedEvent, SessionEvent } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { assertSessionTakes } from '../events/assert-session-takes.ts';
import type { Context } from '../platform/context.ts';
import { lockProject } from '../platform/database/locks.ts';
import { assertNoOtherExecutionSession } from './execution-session.ts';
import { getSession } from './get-session.ts';

/** An event that a person, a script or an engine posts outside any turn. */
export function postEvent(
  outer: Context,
  event: PostedEvent & { sessionId: string; actor: Actor },
): Promise<SessionEvent> {
  if (event.type === 'note.added') return appendSessionEvent(outer, event);

  const { sessionId } = event;
  return outer.transaction(async (ctx) => {
    const { projectId } = await getSession(ctx, { id: sessionId });
    await lockProject(ctx, projectId);
    await assertSessionTakes(ctx, sessionId, event.type);
    await assertNoOtherExecutionSession(ctx, { projectId, sessionId });
    return appendSessionEvent(ctx, event);
  });
}
