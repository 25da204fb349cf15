import type { EventPayload, TokenUsage, UsageTotal } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { ConnectionRow } from '../platform/database/client.ts';
import type { LeasedRun } from './leases.ts';

/** Cached tokens that have no price of their own cost what other input does. */
function costOf(usage: TokenUsage, prices: ConnectionRow | null): number | null {
  if (!prices || (prices.inputPrice === null && prices.outputPrice === null)) return null;
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage;
  const inputPrice = prices.inputPrice ?? 0;
  const perMillion =
    Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens) * inputPrice +
    cachedInputTokens * (prices.cachedInputPrice ?? inputPrice) +
    cacheWriteTokens * (prices.cacheWritePrice ?? inputPrice) +
    outputTokens * (prices.outputPrice ?? 0);
  return perMillion / 1e6;
}

export async function recordUsage(
  ctx: Context,
  { projectId, sessionId, taskId }: LeasedRun,
  usage: EventPayload<'usage.recorded'>,
): Promise<void> {
  const prices = await ctx.db.connection.findUnique({ where: { id: usage.connectionId } });
  await ctx.db.usageRecord.create({
    data: { projectId, sessionId, taskId, ...usage, cost: costOf(usage, prices) },
  });
  if (taskId) ctx.announce({ type: 'tasks.changed', projectId });
}

const totals = {
  _count: true,
  _sum: {
    inputTokens: true,
    outputTokens: true,
    cachedInputTokens: true,
    cacheWriteTokens: true,
    cost: true,
  },
} as const;

function toTotal(group?: {
  _count: number;
  _sum: Record<keyof typeof totals._sum, number | null>;
}): UsageTotal {
  return {
    steps: group?._count ?? 0,
    inputTokens: group?._sum.inputTokens ?? 0,
    outputTokens: group?._sum.outputTokens ?? 0,
    cachedInputTokens: group?._sum.cachedInputTokens ?? 0,
    cacheWriteTokens: group?._sum.cacheWriteTokens ?? 0,
    cost: group?._sum.cost ?? null,
  };
}

export async function sumUsage(
  ctx: Context,
  where: { projectId: string; sessionId?: string },
): Promise<UsageTotal> {
  return toTotal(await ctx.db.usageRecord.aggregate({ where, ...totals }));
}

/** Sums several tasks' usage in one query, and gives the function that looks one up. */
export async function sumUsageByTask(
  ctx: Context,
  taskIds: string[],
): Promise<(taskId: string) => UsageTotal> {
  const groups = await ctx.db.usageRecord.groupBy({
    by: ['taskId'],
    where: { taskId: { in: taskIds } },
    ...totals,
  });
  return (taskId) => toTotal(groups.find((group) => group.taskId === taskId));
}
