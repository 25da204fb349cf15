import type { Failure, FailureCode, UsageTotal } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { LeasedRun } from './leases.ts';
import { sumUsage } from './usage.ts';

type Caps = Record<'steps' | 'tokens' | 'cost', number | null>;

function dollars(amount: number): string {
  return `$${amount.toLocaleString('en', { maximumFractionDigits: 4 })}`;
}

/** Says how much of which cap has been used, if one has been reached. */
function reachedCap(used: UsageTotal, { steps, tokens, cost }: Caps): string | null {
  const usedTokens = used.inputTokens + used.outputTokens;
  if (steps !== null && used.steps >= steps) return `${used.steps} of ${steps} steps used.`;
  if (tokens !== null && usedTokens >= tokens) return `${usedTokens} of ${tokens} tokens used.`;
  if (cost !== null && (used.cost ?? 0) >= cost)
    return `${dollars(used.cost ?? 0)} of ${dollars(cost)} spent.`;
  return null;
}

/** Why this run may not call its model again, if it may not. */
export async function checkCaps(
  ctx: Context,
  { projectId, taskId }: LeasedRun,
): Promise<Failure | null> {
  const project = await ctx.db.project.findUniqueOrThrow({ where: { id: projectId } });
  async function check(code: FailureCode, caps: Caps, only?: string): Promise<Failure | null> {
    if (Object.values(caps).every((cap) => cap === null)) return null;
    const detail = reachedCap(await sumUsage(ctx, { projectId, taskId: only }), caps);
    return detail === null ? null : { code, detail };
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
