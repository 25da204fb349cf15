import { randomUUID } from 'node:crypto';
import { type Session, type SessionKind, tagOf } from '@rumo/contract';
import { assertConnectionsExist } from '../connections/connection-rows.ts';
import type { Context } from '../platform/context.ts';
import { toSession } from './get-session.ts';

interface NewSession {
  projectId: string;
  /** Required, and never defaulted: whoever opens a session must say what it is for. */
  kind: SessionKind;
  name?: string | null;
  connectionId?: string | null;
}

/** The only code that creates a session. It draws ids until one has a hashtag that is free. */
export async function createSession(
  ctx: Context,
  { projectId, kind, name, connectionId }: NewSession,
  drawId: () => string = randomUUID,
): Promise<Session> {
  await assertConnectionsExist(ctx, { connectionId });
  for (;;) {
    const id = drawId();
    const [row] = await ctx.db.session.createManyAndReturn({
      data: { id, tag: tagOf(id), projectId, kind, name, connectionId },
      // A failed insert would abort the caller's transaction; a skipped one does not.
      skipDuplicates: true,
    });
    if (row) {
      ctx.announce({ type: 'session.changed', projectId, sessionId: id });
      return toSession({ ...row, runs: [], tasks: [] });
    }
  }
}
