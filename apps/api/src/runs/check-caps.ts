import type { Failure, FailureCode, ReachedCap, UsageTotal } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { LeasedRun } from './leases.ts';
import { sumUsage } from './usage.ts';

type Caps = Record<ReachedCap['unit'], number | null>;

function dollars(amount: number): string {
  return `$${amount.toLocaleString('en', { maximumFractionDigits: 4 })}`;
}

function findReachedCap(total: UsageTotal, caps: Caps): ReachedCap | undefined {
  const used = {
    steps: total.steps,
    tokens: total.inputTokens + total.outputTokens,
    cost: total.cost ?? 0,
  };
  return (['steps', 'tokens', 'cost'] as const)
    .map((unit) => ({ unit, used: used[unit], limit: caps[unit] ?? Infinity }))
    .find((cap) => cap.used >= cap.limit);
}

function describeCap({ unit, used, limit }: ReachedCap): string {
  return unit === 'cost'
    ? `${dollars(used)} of ${dollars(limit)} spent.`
    : `${used} of ${limit} ${unit} used.`;
}

/** Why this run may not call its model again, if it may not. */
export async function checkCaps(
  ctx: Context,
  { projectId, taskId }: LeasedRun,
): Promise<Failure | null> {
  const project = await ctx.db.project.findUniqueOrThrow({ where: { id: projectId } });
  async function check(code: FailureCode, caps: Caps, only?: string): Promise<Failure | null> {
    if (Object.values(caps).every((cap) => cap === null)) return null;
    const reached = findReachedCap(await sumUsage(ctx, { projectId, taskId: only }), caps);
    return reached ? { code, detail: describeCap(reached), cap: reached } : null;
  }
  const ofProject = {
    steps: project.maxProjectSteps,
    tokens: project.maxProjectTokens,
    cost: project.maxProjectCost,
  };
  const ofTask = {
    steps: project.maxTaskSteps,
    tokens: project.maxTaskTokens,
    cost: project.maxTaskCost,
  };
  return (
    (await check('project_cap_reached', ofProject)) ??
    (taskId === null ? null : check('task_cap_reached', ofTask, taskId))
  );
}
