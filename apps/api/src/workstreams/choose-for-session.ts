import { assertSessionTakes } from '../events/assert-session-takes.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { assertTakesTasks } from '../tasks/assert-takes-tasks.ts';

/** A setting, like the session's model, and no event: each turn's start says which commit it read. */
export async function chooseSessionWorkstream(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
  workstreamId: string | null,
): Promise<void> {
  await assertSessionTakes(ctx, sessionId, 'workstream.requested');
  if (workstreamId !== null) await assertTakesTasks(ctx, { projectId, workstreamId });
  await ctx.db.session.update({ where: { id: sessionId }, data: { workstreamId } });
  ctx.announce({ type: 'session.changed', projectId, sessionId });
}
