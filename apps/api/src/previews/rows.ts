import type { PreviewEnding, PreviewProgress, PreviewStatus } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';

// A preview belongs to no session, so it cannot be a run. It has a leased queue of its own, as trials do.

export interface PreviewRow {
  id: string;
  projectId: string;
  taskId: string | null;
  startId: string;
  command: string;
  status: PreviewStatus;
  progress: Omit<PreviewProgress, 'status'>;
  rumoOrigin: string;
  isLive: boolean;
  idleSeconds: number;
}

const isUnended = Prisma.sql`status IN ('queued', 'preparing', 'starting', 'silent', 'running')`;

/** A preview whose lease has run out has ended, though nothing has written that. No other engine takes it over. */
export const isLive = Prisma.sql`(${isUnended} AND lease_expires_at > now())`;

export const previewColumns = Prisma.sql`
  id::text, project_id::text AS "projectId", task_id::text AS "taskId", start_id::text AS "startId",
  command, progress, rumo_origin AS "rumoOrigin", ${isLive} AS "isLive",
  extract(epoch FROM now() - last_used_at)::int AS "idleSeconds",
  CASE WHEN ${isLive} OR NOT ${isUnended} THEN status
    WHEN status = 'queued' THEN 'no_engine' ELSE 'interrupted' END AS status`;

export async function findPreview(ctx: Context, id: string): Promise<PreviewRow | null> {
  const [row = null] = await ctx.query<PreviewRow>(
    Prisma.sql`SELECT ${previewColumns} FROM previews WHERE id = ${id}::uuid`,
  );
  return row;
}

/** The one that was used last comes first. */
export function listLivePreviews(ctx: Context): Promise<PreviewRow[]> {
  return ctx.query<PreviewRow>(
    Prisma.sql`SELECT ${previewColumns} FROM previews WHERE ${isLive} ORDER BY last_used_at DESC`,
  );
}

export async function markUsed(ctx: Context, id: string): Promise<void> {
  await ctx.query(Prisma.sql`UPDATE previews SET last_used_at = now() WHERE id = ${id}::uuid`);
}

/** Its engine learns of this with the next heartbeat. */
export async function endPreview(
  ctx: Context,
  { startId, projectId }: PreviewRow,
  ending: PreviewEnding,
): Promise<void> {
  await ctx.query(
    Prisma.sql`UPDATE previews SET status = ${ending} WHERE start_id = ${startId}::uuid AND ${isLive}`,
  );
  ctx.announce({ type: 'tasks.changed', projectId });
}
