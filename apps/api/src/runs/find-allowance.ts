import type { Allowance, Failure, FailureCode, ReachedCap } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';
import type { LeasedRun } from './leases.ts';

type Unit = ReachedCap['unit'];

interface Budget {
  caps: Record<Unit, number | null>;
  /** It is not summed where there is no cap. */
  used: Record<Unit, number> | null;
}

function dollars(amount: number): string {
  return `$${amount.toLocaleString('en', { maximumFractionDigits: 4 })}`;
}

function describeCap({ unit, used, limit }: ReachedCap): string {
  return unit === 'cost'
    ? `${dollars(used)} of ${dollars(limit)} spent.`
    : `${used} of ${limit} ${unit} used.`;
}

function refusalBy(code: FailureCode, { caps, used }: Budget): Failure | null {
  const reached = (['steps', 'tokens', 'cost'] as const)
    .map((unit) => ({ unit, used: used?.[unit] ?? 0, limit: caps[unit] ?? Infinity }))
    .find((cap) => cap.used >= cap.limit);
  return reached ? { code, detail: describeCap(reached), cap: reached } : null;
}

function selectBudget(of: 'project' | 'task', id: string | null): Prisma.Sql {
  const [steps, tokens, cost] = ['steps', 'tokens', 'cost'].map((unit) =>
    Prisma.raw(`max_${of}_${unit}`),
  );
  return Prisma.sql`json_build_object(
    'caps', json_build_object('steps', ${steps}, 'tokens', ${tokens}, 'cost', ${cost}),
    'used', CASE WHEN coalesce(${steps}, ${tokens}, ${cost}) IS NOT NULL THEN (
      SELECT json_build_object('steps', count(*), 'tokens', sum(input_tokens::bigint + output_tokens), 'cost', sum(cost))
      FROM usage_records WHERE ${Prisma.raw(`${of}_id`)} = ${id}::uuid
    ) END
  )`;
}

/** What an engine must know before it asks the model again. Every step waits for it, so it is one statement. */
export async function findAllowance(ctx: Context, run: LeasedRun): Promise<Allowance> {
  const { projectId, sessionId, taskId, causeSeq } = run;
  const [found] = await ctx.query<{
    project: Budget;
    task: Budget;
    isMessageWaiting: boolean;
  }>(Prisma.sql`
    SELECT ${selectBudget('project', projectId)} AS project, ${selectBudget('task', taskId)} AS task,
      EXISTS (
        SELECT FROM runs
        WHERE session_id = ${sessionId}::uuid AND task_id IS NOT DISTINCT FROM ${taskId}::uuid
          AND job = 'turn' AND cause_seq > ${causeSeq}
      ) AS "isMessageWaiting"
    FROM projects WHERE id = ${projectId}::uuid`);
  if (!found) throw notFound('project');
  const refusal =
    refusalBy('project_cap_reached', found.project) ??
    (taskId === null ? null : refusalBy('task_cap_reached', found.task));
  return { refusal, isMessageWaiting: found.isMessageWaiting };
}
