import { eventRules, type EventType, type Session } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { notFound, RumoError } from '../platform/errors.ts';

/** Throws the reason why the funnel refuses an event of this type, if it does. */
export function assertTakes(
  { kind, status }: Pick<Session, 'kind' | 'status'>,
  type: EventType,
): void {
  const { producing, whileClosed } = eventRules(type);
  if (producing && kind === 'consultiva') {
    throw new RumoError(
      'session_consultative',
      'This session is consultative, so it can only answer questions, and its kind never changes. To build something, continue it as a creative session.',
    );
  }
  if (status === 'closed' && !whileClosed) {
    throw new RumoError('session_closed', 'This session is closed. Reopen it to go on.');
  }
}

/** A use case with checks of its own calls this first, so that the session's kind is always the reason given. */
export async function assertSessionTakes(
  ctx: Context,
  sessionId: string,
  type: EventType,
): Promise<void> {
  const session = await ctx.db.session.findUnique({ where: { id: sessionId, deletedAt: null } });
  if (!session) throw notFound('session');
  assertTakes(session, type);
}
