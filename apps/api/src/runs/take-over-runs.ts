import type { Context } from '../platform/context.ts';
import { lockSession } from '../platform/database/locks.ts';
import { cutTurnShort } from './end-turn.ts';

function takeOver(
  outer: Context,
  { sessionId, turnId }: { sessionId: string; turnId: string },
): Promise<void> {
  return outer.transaction(async (ctx) => {
    await lockSession(ctx, sessionId);
    const voided = await ctx.db.$executeRaw`
      UPDATE runs SET fencing_token = NULL, lease_expires_at = NULL
      WHERE turn_id = ${turnId}::uuid AND lease_expires_at < now()`;
    if (voided === 0) return;

    const run = await ctx.db.run.findUniqueOrThrow({ where: { turnId } });
    const written = await ctx.db.sessionEvent.count({
      where: { sessionId, turnId, seq: { gt: run.causeSeq } },
    });
    if (written === 0) ctx.announce({ type: 'run.claimable' });
    else
      await cutTurnShort(ctx, {
        run,
        actor: { kind: 'system', id: 'rumo' },
        outcome: 'interrupted',
      });
  });
}

/**
 * Takes runs away from engines that have gone silent. A turn that had not begun goes back in the queue.
 * One that had ends as `interrupted`: running it again would spend tokens that nobody asked for.
 */
export async function takeOverExpiredRuns(ctx: Context): Promise<void> {
  const expired = await ctx.db.$queryRaw<{ sessionId: string; turnId: string }[]>`
    SELECT session_id AS "sessionId", turn_id AS "turnId" FROM runs WHERE lease_expires_at < now()`;
  for (const run of expired) await takeOver(ctx, run);
}
