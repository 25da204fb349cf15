import { eventDefinitions } from '@rumo/contract';
import type { Context } from '../platform/context.ts';

export async function findLastReply(ctx: Context, taskId: string): Promise<string | undefined> {
  const last = await ctx.db.sessionEvent.findFirst({
    where: { taskId, type: 'agent.replied', actorId: 'dev' },
    orderBy: { seq: 'desc' },
  });
  return eventDefinitions['agent.replied'].payload.safeParse(last?.payload).data?.text;
}
