import { refOfWorkstream } from '@rumo/contract';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';

/** A setting, like the session's model, and no event: each question says what it was about. */
export async function holdRef(ctx: Context, key: SessionKey, ref: string | null): Promise<void> {
  const { projectId, sessionId } = key;
  await ctx.db.session.update({ where: { id: sessionId }, data: { ref } });
  ctx.announce({ type: 'session.changed', projectId, sessionId });
}

/** Nothing more can be planned on a workstream that has ended. People may still have questions about it. */
export async function letGoOfWorkstream(
  ctx: Context,
  { id, projectId }: { id: string; projectId: string },
): Promise<void> {
  const where = { projectId, kind: 'criativa', ref: refOfWorkstream(id) } as const;
  for (const { id: sessionId } of await ctx.db.session.findMany({ where, select: { id: true } }))
    await holdRef(ctx, { projectId, sessionId }, null);
}
