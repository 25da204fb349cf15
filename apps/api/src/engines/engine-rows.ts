import { type Engine, type EngineReport, type ResponseOf } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { isoTime } from '../platform/database/iso-time.ts';
import { notFound } from '../platform/errors.ts';
import { isHeardFrom, runGroupOf } from '../runs/leases.ts';

/** Long enough for an admin to notice that it is gone. */
const lostShownFor = Prisma.sql`interval '1 hour'`;

export async function reportEngine(
  ctx: Context,
  id: string,
  { name, folderId, sandboxProblem, limitMeans }: EngineReport,
): Promise<ResponseOf<'reportEngine'>> {
  await ctx.query(Prisma.sql`
    INSERT INTO engines (id, name, folder_id, sandbox_problem, limit_means, last_seen_at)
    VALUES (${id}::uuid, ${name}, ${folderId}::uuid, ${sandboxProblem}, ${limitMeans}, now())
    ON CONFLICT (id) DO UPDATE SET sandbox_problem = excluded.sandbox_problem, last_seen_at = now()`);
  return { sharesFolder: folderId === ctx.folderId, againInMs: Math.ceil(ctx.leaseMs / 2) };
}

export async function removeEngine(ctx: Context, id: string): Promise<void> {
  await ctx.db.engine.deleteMany({ where: { id } });
  ctx.announce({ type: 'run.claimable' });
}

export async function forgetLostEngines(ctx: Context): Promise<void> {
  await ctx.query(Prisma.sql`DELETE FROM engines WHERE last_seen_at < now() - ${lostShownFor}`);
}

/** One that was lost is left out once its machine has started another. */
export async function listEngines(ctx: Context): Promise<Engine[]> {
  const load = (group: string): Prisma.Sql => Prisma.sql`(
    SELECT count(*) FROM runs WHERE engine_id = engine.id AND fencing_token IS NOT NULL AND ${runGroupOf} = ${group}
  )`;
  const rows = await ctx.query<{ engine: Engine }>(Prisma.sql`
    SELECT json_build_object(
      'id', id, 'name', name, 'sandboxProblem', sandbox_problem, 'limitMeans', limit_means,
      'sharesFolder', folder_id = ${ctx.folderId}::uuid,
      'status', CASE WHEN NOT ${isHeardFrom(ctx)} THEN 'lost' WHEN is_draining THEN 'draining' ELSE 'working' END,
      'load', json_build_object('conversation', ${load('conversation')}, 'task', ${load('task')}, 'merge', ${load('merge')}),
      'lastSeenAt', ${isoTime(Prisma.sql`last_seen_at`)}
    ) AS engine FROM engines AS engine
    WHERE ${isHeardFrom(ctx)} OR NOT EXISTS (
      SELECT FROM engines WHERE folder_id = engine.folder_id AND name = engine.name AND last_seen_at > engine.last_seen_at
    )
    ORDER BY name, id`);
  return rows.map(({ engine }) => engine);
}

export async function drainEngine(ctx: Context, id: string, isDraining: boolean): Promise<Engine> {
  await ctx.db.engine.updateMany({ where: { id }, data: { isDraining } });
  ctx.announce({ type: 'run.claimable' });
  const engine = (await listEngines(ctx)).find((each) => each.id === id);
  if (!engine) throw notFound('engine');
  return engine;
}

/** All of `ids` but the projects and sessions that still exist, and the tasks that are this engine's or have a run. */
export async function findUnneeded(
  ctx: Context,
  engineId: string,
  ids: string[],
): Promise<string[]> {
  const engine = await ctx.db.engine.findUnique({ where: { id: engineId } });
  if (!engine) throw notFound('engine');
  const rows = await ctx.query<{ id: string }>(Prisma.sql`
    SELECT held::text AS id FROM unnest(${ids}::uuid[]) AS held
    WHERE NOT EXISTS (SELECT FROM projects WHERE id = held)
      AND NOT EXISTS (SELECT FROM sessions WHERE id = held AND deleted_at IS NULL)
      AND NOT EXISTS (SELECT FROM tasks WHERE id = held AND folder_id = ${engine.folderId}::uuid)
      AND NOT EXISTS (SELECT FROM runs WHERE task_id = held)`);
  return rows.map(({ id }) => id);
}
