import { type Session, sessionLabel } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { findSession } from './get-session.ts';

/**
 * The project's active session that carries `execution.activated`. This must never read `kind`, which
 * records intent: a creative session that nobody activated is not executing anything.
 */
export function findActiveExecutionSession(
  ctx: Context,
  projectId: string,
): Promise<Session | null> {
  return findSession(ctx, { projectId, status: 'active', activated: true });
}

/** Call this with the project locked, before making `sessionId` an execution session. */
export async function assertNoOtherExecutionSession(
  ctx: Context,
  { projectId, sessionId }: { projectId: string; sessionId: string },
): Promise<void> {
  const current = await findActiveExecutionSession(ctx, projectId);
  if (current && current.id !== sessionId) {
    throw new RumoError(
      'execution_exists',
      `${sessionLabel(current)} is this project's execution session, and a project has only one. Work there, or close it first.`,
      { sessionId: current.id },
    );
  }
}
