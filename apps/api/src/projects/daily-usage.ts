import type { DailyUsage, QueryOf } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';

const dayMs = 86_400_000;

/** Not left to PostgreSQL, whose list of zones can lack the names that browsers use. */
function dayFormatIn(timeZone: string): Intl.DateTimeFormat {
  try {
    // Swedish writes dates as ISO 8601 does.
    return new Intl.DateTimeFormat('sv', { timeZone });
  } catch {
    throw invalidFields([
      { field: 'timeZone', message: 'must be a time zone, such as America/Sao_Paulo' },
    ]);
  }
}

function add(sum: DailyUsage, more: DailyUsage): DailyUsage {
  return {
    ...sum,
    steps: sum.steps + more.steps,
    inputTokens: sum.inputTokens + more.inputTokens,
    outputTokens: sum.outputTokens + more.outputTokens,
    cachedInputTokens: sum.cachedInputTokens + more.cachedInputTokens,
    cacheWriteTokens: sum.cacheWriteTokens + more.cacheWriteTokens,
    cost: more.cost === null ? sum.cost : (sum.cost ?? 0) + more.cost,
  };
}

/** Days begin at midnight in `timeZone`, and the last one is today. Newest first. */
export async function listDailyUsage(
  ctx: Context,
  { projectId, days, timeZone }: QueryOf<'listDailyUsage'> & { projectId: string },
): Promise<DailyUsage[]> {
  const format = dayFormatIn(timeZone);
  const firstDay = new Date(Date.parse(format.format()) - (days - 1) * dayMs)
    .toISOString()
    .slice(0, 10);

  // Every zone's midnight falls on a quarter of an hour.
  const quarters = await ctx.db.$queryRaw<(Omit<DailyUsage, 'day'> & { at: number })[]>`
    SELECT (floor(extract(epoch FROM usage.created_at) / 900) * 900000)::float8 AS at, kind::text,
      usage.connection_id AS "connectionId", connections.name AS "connectionName", count(*)::int AS steps,
      sum(input_tokens)::float8 AS "inputTokens", sum(output_tokens)::float8 AS "outputTokens", sum(cost) AS cost,
      sum(cached_input_tokens)::float8 AS "cachedInputTokens", sum(cache_write_tokens)::float8 AS "cacheWriteTokens"
    FROM usage_records AS usage
    JOIN sessions ON sessions.id = session_id
    LEFT JOIN connections ON connections.id = usage.connection_id
    WHERE usage.project_id = ${projectId}::uuid AND usage.created_at > now() - make_interval(days => ${days + 1}::int)
    GROUP BY 1, 2, 3, 4 ORDER BY 1 DESC`;

  const sums = new Map<string, DailyUsage>();
  for (const { at, ...quarter } of quarters) {
    const usage = { day: format.format(at), ...quarter };
    const key = [usage.day, usage.kind, usage.connectionId].join();
    const sum = sums.get(key);
    if (usage.day >= firstDay) sums.set(key, sum ? add(sum, usage) : usage);
  }
  return [...sums.values()];
}
