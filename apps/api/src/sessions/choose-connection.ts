import type { Session } from '@rumo/contract';
import { assertConnectionsExist } from '../connections/connection-rows.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { getSession } from './get-session.ts';

/** A setting, like the name, and no event: each turn's start says what answered it. */
export async function chooseSessionConnection(
  ctx: Context,
  { projectId, sessionId, connectionId }: SessionKey & { connectionId: string | null },
): Promise<Session> {
  await assertConnectionsExist(ctx, { connectionId });
  await ctx.db.session.update({ where: { id: sessionId }, data: { connectionId } });
  ctx.announce({ type: 'session.changed', projectId, sessionId });
  return getSession(ctx, { id: sessionId });
}
