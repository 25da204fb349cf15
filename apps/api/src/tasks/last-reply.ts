import { eventDefinitions } from '@rumo/contract';
import type { Context } from '../platform/context.ts';

export async function findLastReply(
  ctx: Context,
  taskId: string,
  throughSeq?: number | null,
): Promise<string | undefined> {
  const last = await ctx.db.sessionEvent.findFirst({
    where: { taskId, type: 'agent.replied', actorId: 'dev', seq: { lte: throughSeq ?? undefined } },
    orderBy: { seq: 'desc' },
  });
  return eventDefinitions['agent.replied'].payload.safeParse(last?.payload).data?.text;
}
