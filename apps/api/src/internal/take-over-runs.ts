import type { SessionKey } from '../events/session-key.ts';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { RunRow } from '../platform/database/client.ts';
import { cutTurnShort } from '../runs/end-turn.ts';
import { afterTurn } from '../tasks/after-turn.ts';
import { getTask } from '../tasks/read-tasks.ts';
import { changeTasks } from '../tasks/change-tasks.ts';

type ExpiredRun = SessionKey & { turnId: string; leaseExpiresAt: Date };

/** An engine renews its lease twice a second, so one that has been silent for this long hears nothing. */
const silenceMs = 1000;

/** Whether the engine went while it waited for an approval, even if that has been answered since. */
async function wentWhileWaiting(
  ctx: Context,
  { sessionId, taskId, turnId }: RunRow,
  leaseExpiresAt: Date,
): Promise<boolean> {
  const pending = { sessionId, runId: turnId, status: 'pending' };
  if ((await ctx.db.approval.count({ where: pending })) > 0) return true;
  const goneBy = new Date(leaseExpiresAt.getTime() - ctx.leaseMs + silenceMs);
  const unheard = { sessionId, taskId, type: 'approval.decided', createdAt: { gt: goneBy } };
  return (await ctx.db.sessionEvent.count({ where: unheard })) > 0;
}

function takeOver(outer: Context, { turnId, leaseExpiresAt, ...key }: ExpiredRun): Promise<void> {
  return changeTasks(outer, key, async (ctx) => {
    const voided = await ctx.db.$executeRaw`
      UPDATE runs SET fencing_token = NULL, lease_expires_at = NULL
      WHERE turn_id = ${turnId}::uuid AND lease_expires_at < now()`;
    if (voided === 0) return;

    const run = await ctx.db.run.findUniqueOrThrow({ where: { turnId } });
    const { sessionId, taskId, causeSeq } = run;
    const written = { sessionId, turnId, seq: { gt: causeSeq } };
    if ((await ctx.db.sessionEvent.count({ where: written })) === 0) return;
    if (await wentWhileWaiting(ctx, run, leaseExpiresAt)) return;
    const task = taskId === null ? null : await getTask(ctx, { ...key, taskId });
    await cutTurnShort(ctx, { run, actor: rumo, outcome: 'interrupted' });
    if (task) await afterTurn(ctx, task, run, { outcome: 'interrupted' });
  });
}

/**
 * Takes runs away from engines that have gone silent. A turn that had begun ends as `interrupted`,
 * since running it again would do its steps twice. Any other run, and one that waits for approval,
 * goes back in the queue.
 */
export async function takeOverExpiredRuns(ctx: Context): Promise<void> {
  const expired = await ctx.db.$queryRaw<ExpiredRun[]>`
    SELECT project_id AS "projectId", session_id AS "sessionId", turn_id AS "turnId",
      lease_expires_at AS "leaseExpiresAt"
    FROM runs JOIN sessions ON sessions.id = session_id WHERE lease_expires_at < now()`;
  for (const run of expired) await takeOver(ctx, run);
}
