import type { Actor, PostedEvent, SessionEvent } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { assertSessionTakes } from '../events/assert-session-takes.ts';
import type { Context } from '../platform/context.ts';
import { changeTasks } from '../tasks/schedule.ts';
import { wakeIdleAgents } from '../tasks/steer.ts';
import { assertNoOtherExecutionSession } from './execution-session.ts';
import { getSession } from './get-session.ts';

/** An event that a person, a script or an engine posts outside any turn. */
export async function postEvent(
  outer: Context,
  event: PostedEvent & { sessionId: string; actor: Actor },
): Promise<SessionEvent> {
  if (event.type === 'note.added') return appendSessionEvent(outer, event);

  const { sessionId, actor } = event;
  const { projectId } = await getSession(outer, { id: sessionId });
  return changeTasks(outer, { projectId, sessionId }, async (ctx) => {
    await assertSessionTakes(ctx, sessionId, event.type);
    await assertNoOtherExecutionSession(ctx, { projectId, sessionId });
    const activation = await appendSessionEvent(ctx, event);
    await wakeIdleAgents(ctx, sessionId, actor);
    ctx.announce({ type: 'tasks.changed', projectId });
    return activation;
  });
}
