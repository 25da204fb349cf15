import type { EventPayload, TokenUsage, UsageTotal } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { ConnectionRow } from '../platform/database/client.ts';
import type { LeasedRun } from './leases.ts';

function costOf(usage: TokenUsage, prices: ConnectionRow | null): number | null {
  const { inputPrice = null, outputPrice = null } = prices ?? {};
  if (inputPrice === null && outputPrice === null) return null;
  return (usage.inputTokens * (inputPrice ?? 0) + usage.outputTokens * (outputPrice ?? 0)) / 1e6;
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
  _sum: { inputTokens: true, outputTokens: true, cost: true },
} as const;

function toTotal(group?: {
  _count: number;
  _sum: Record<'inputTokens' | 'outputTokens' | 'cost', number | null>;
}): UsageTotal {
  return {
    steps: group?._count ?? 0,
    inputTokens: group?._sum.inputTokens ?? 0,
    outputTokens: group?._sum.outputTokens ?? 0,
    cost: group?._sum.cost ?? null,
  };
}

export async function sumUsage(
  ctx: Context,
  where: { projectId: string; sessionId?: string; taskId?: string },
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
