import type { SessionKey } from '../events/session-key.ts';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { cutTurnShort } from '../runs/end-turn.ts';
import { afterTurn } from '../tasks/after-turn.ts';
import { getTask } from '../tasks/read-tasks.ts';
import { changeTasks } from '../tasks/schedule.ts';

function takeOver(
  outer: Context,
  { turnId, ...key }: SessionKey & { turnId: string },
): Promise<void> {
  return changeTasks(outer, key, async (ctx) => {
    const voided = await ctx.db.$executeRaw`
      UPDATE runs SET fencing_token = NULL, lease_expires_at = NULL
      WHERE turn_id = ${turnId}::uuid AND lease_expires_at < now()`;
    if (voided === 0) return;

    const run = await ctx.db.run.findUniqueOrThrow({ where: { turnId } });
    const { sessionId, taskId, causeSeq } = run;
    if (
      (await ctx.db.sessionEvent.count({ where: { sessionId, turnId, seq: { gt: causeSeq } } })) ===
      0
    )
      return;
    const task = taskId === null ? null : await getTask(ctx, { ...key, taskId });
    if (task?.status === 'awaiting_approval') return;
    await cutTurnShort(ctx, { run, actor: rumo, outcome: 'interrupted' });
    if (task) await afterTurn(ctx, task, { outcome: 'interrupted' });
  });
}

/**
 * Takes runs away from engines that have gone silent. A turn that had begun ends as `interrupted`,
 * since running it again would do its steps twice. Any other run, and one that waits for approval,
 * goes back in the queue.
 */
export async function takeOverExpiredRuns(ctx: Context): Promise<void> {
  const expired = await ctx.db.$queryRaw<(SessionKey & { turnId: string })[]>`
    SELECT project_id AS "projectId", session_id AS "sessionId", turn_id AS "turnId"
    FROM runs JOIN sessions ON sessions.id = session_id WHERE lease_expires_at < now()`;
  for (const run of expired) await takeOver(ctx, run);
}
