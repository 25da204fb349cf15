import type { Allowance } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { checkCaps } from '../runs/check-caps.ts';
import type { LeasedRun } from '../runs/leases.ts';

/** What an engine must know before it asks the model again. */
export async function findAllowance(ctx: Context, run: LeasedRun): Promise<Allowance> {
  const { sessionId, taskId, causeSeq } = run;
  const waiting = await ctx.db.run.count({
    where: { sessionId, taskId, job: 'turn', causeSeq: { gt: causeSeq } },
  });
  return { refusal: await checkCaps(ctx, run), isMessageWaiting: waiting > 0 };
}
