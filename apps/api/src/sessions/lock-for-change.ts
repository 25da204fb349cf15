import type { Session } from '@rumo/contract';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { lockProjectAndSession } from '../platform/database/locks.ts';
import { getSession } from './get-session.ts';

/** A session's status bears on which one executes, so changing it locks the project too. */
export async function lockForStatusChange(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
): Promise<Session> {
  await lockProjectAndSession(ctx, { projectId, sessionId });
  return getSession(ctx, { id: sessionId });
}
