import { type Actor, type BodyOf, type Session, workstreamOfRef } from '@rumo/contract';
import { copyExchanges, type Cut } from '@rumo/transcript';
import { attach } from '../attachments/attach.ts';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { readConversation } from '../events/read-conversation.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';
import { createSession } from '../sessions/create-session.ts';
import { getSession } from '../sessions/get-session.ts';
import { holdRef } from '../sessions/hold-ref.ts';

type Forking = SessionKey & { actor: Actor };

const forkEvents = { opened: 'history.forked', copied: 'history.copied' } as const;
const promotionEvents = { opened: 'promotion.received', copied: 'promotion.copied' } as const;

interface Copy extends Pick<BodyOf<'forkSession'>, 'kind' | 'name'> {
  actor: Actor;
  cut?: Cut;
  events: typeof forkEvents | typeof promotionEvents;
}

async function namesEndedWorkstream(ctx: Context, ref: string): Promise<boolean> {
  const id = workstreamOfRef(ref);
  if (!id) return false;
  return (await ctx.db.workstream.count({ where: { id, status: 'open' } })) === 0;
}

/** The new session holds a copy, not a reference, so that it outlives the original. Nothing starts in it. */
async function openCopy(ctx: Context, original: Session, copy: Copy): Promise<Session> {
  const { id: fromSessionId, projectId, connectionId } = original;
  const { kind, name, actor, cut, events } = copy;
  const { id: sessionId } = await createSession(ctx, { projectId, kind, name, connectionId });
  const key = { projectId, sessionId };
  await appendSessionEvent(ctx, {
    sessionId,
    actor,
    type: events.opened,
    payload: { fromSessionId },
  });

  const exchanges = copyExchanges(await readConversation(ctx, fromSessionId), cut);
  for (const payload of exchanges) {
    await attach(
      ctx,
      key,
      payload.attachments?.map(({ id }) => id),
    );
    await appendSessionEvent(ctx, { sessionId, actor, type: events.copied, payload });
  }
  const ref = exchanges.at(-1)?.subject?.ref;
  // Nothing more can be planned on a workstream that has ended.
  if (ref && !(kind === 'criativa' && (await namesEndedWorkstream(ctx, ref))))
    await holdRef(ctx, key, ref);
  return getSession(ctx, { id: sessionId });
}

async function lockOriginal(ctx: Context, sessionId: string): Promise<Session> {
  await lockSession(ctx, sessionId);
  return getSession(ctx, { id: sessionId });
}

/** The original is left as it is, so a closed session can be forked too. */
export function forkSession(
  outer: Context,
  { sessionId, seq, before, ...copy }: Forking & BodyOf<'forkSession'>,
): Promise<Session> {
  return outer.transaction(async (ctx) => {
    const original = await lockOriginal(ctx, sessionId);
    if (seq > original.lastSeq)
      throw invalidFields([
        { field: 'seq', message: `must be at most ${original.lastSeq}, the session's last` },
      ]);
    return openCopy(ctx, original, { ...copy, cut: { seq, before }, events: forkEvents });
  });
}

/** A creative fork of a whole consultative session, which the original links to. */
export function promoteSession(
  outer: Context,
  { sessionId, actor, name }: Forking & BodyOf<'promoteSession'>,
): Promise<Session> {
  return outer.transaction(async (ctx) => {
    const original = await lockOriginal(ctx, sessionId);
    if (original.kind === 'criativa')
      throw new RumoError('session_creative', 'This session is creative already. Go on in it.');
    const copy = await openCopy(ctx, original, {
      kind: 'criativa',
      name,
      actor,
      events: promotionEvents,
    });
    const payload = { toSessionId: copy.id };
    await appendSessionEvent(ctx, { sessionId, actor, type: 'session.promoted', payload });
    return copy;
  });
}
