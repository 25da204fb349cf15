import type { EventPayload, TokenUsage } from '@rumo/contract';
import type { Context } from '../platform/context.ts';

export async function recordUsage(
  ctx: Context,
  sessionId: string,
  usage: EventPayload<'usage.recorded'>,
): Promise<void> {
  const { projectId } = await ctx.db.session.findUniqueOrThrow({ where: { id: sessionId } });
  await ctx.db.usageRecord.create({ data: { projectId, sessionId, ...usage } });
}

export async function sumUsage(
  ctx: Context,
  where: { projectId: string; sessionId?: string },
): Promise<TokenUsage> {
  const { _sum: sum } = await ctx.db.usageRecord.aggregate({
    where,
    _sum: { inputTokens: true, outputTokens: true },
  });
  return { inputTokens: sum.inputTokens ?? 0, outputTokens: sum.outputTokens ?? 0 };
}
