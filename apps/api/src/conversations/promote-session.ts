import type { Actor, EventPayload, Session, SessionEvent } from '@rumo/contract';
import { foldTranscript, groupAttempts } from '@rumo/transcript';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { eventJson } from '../events/event-json.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import { RumoError } from '../platform/errors.ts';
import { createSession } from '../sessions/create-session.ts';
import { getSession } from '../sessions/get-session.ts';

type Exchange = EventPayload<'promotion.copied'>;

/** What was asked and answered. Tool results are left behind: they can be fetched again. */
async function readExchanges(ctx: Context, sessionId: string): Promise<Exchange[]> {
  const found = await ctx.db.$queryRaw<{ event: SessionEvent }[]>`
    SELECT ${eventJson} AS event FROM session_events AS event
    WHERE session_id = ${sessionId}::uuid AND type IN ('message.sent', 'turn.retried', 'turn.started', 'agent.replied', 'turn.ended')
    ORDER BY seq`;
  const entries = foldTranscript(found.map(({ event }) => event));
  return groupAttempts(entries).map(({ cause, latest }) => ({
    askedBy: cause.actor,
    text: cause.type === 'message.sent' ? cause.payload.text : '',
    reply: latest.parts
      .flatMap((part) => (part.type === 'agent.replied' ? [part.payload.text] : []))
      .join('\n\n')
      .trimStart(),
    commit: latest.start?.commit,
    incomplete:
      latest.end?.outcome === 'completed' ? undefined : (latest.end?.outcome ?? 'running'),
  }));
}

/** The original keeps its kind. The new session holds a copy, not a reference, and nothing starts in it. */
export function promoteSession(
  outer: Context,
  {
    projectId,
    sessionId: fromSessionId,
    actor,
    name,
  }: SessionKey & { actor: Actor; name?: string | null },
): Promise<Session> {
  return outer.transaction(async (ctx) => {
    await lockSession(ctx, fromSessionId);
    const { kind, connectionId } = await getSession(ctx, { id: fromSessionId });
    if (kind === 'criativa')
      throw new RumoError('session_creative', 'This session is creative already. Go on in it.');

    const { id: sessionId } = await createSession(ctx, {
      projectId,
      kind: 'criativa',
      name,
      connectionId,
    });
    await appendSessionEvent(ctx, {
      sessionId,
      actor,
      type: 'promotion.received',
      payload: { fromSessionId },
    });
    for (const payload of await readExchanges(ctx, fromSessionId)) {
      await appendSessionEvent(ctx, { sessionId, actor, type: 'promotion.copied', payload });
    }
    await appendSessionEvent(ctx, {
      sessionId: fromSessionId,
      actor,
      type: 'session.promoted',
      payload: { toSessionId: sessionId },
    });
    return getSession(ctx, { id: sessionId });
  });
}
