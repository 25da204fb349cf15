import {
  type ClaimedPreview,
  claimedPreview,
  limits,
  type PreviewProgress,
  type PreviewTarget,
} from '@rumo/contract';
import { listUntouchedPreviews, previewFolderOf, removeWorkFolder } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { getCommandLimits } from '../projects/command-limits.ts';
import { sourceOf } from '../projects/source.ts';
import { takesWork } from '../runs/leases.ts';
import type { PreviewAddresses } from './addresses.ts';
import { findTarget } from './find-target.ts';
import { endPreview, isLive, listLivePreviews, previewColumns, type PreviewRow } from './rows.ts';

function renewal({ leaseMs }: Context): Prisma.Sql {
  return Prisma.sql`lease_expires_at = now() + ${leaseMs}::int * interval '1 millisecond'`;
}

function hasEnded(): RumoError {
  return new RumoError('stale_run', 'This needs the Fencing-Token of a preview that is running.');
}

export async function leasePreview(
  ctx: Context,
  addresses: PreviewAddresses,
  engineId?: string,
): Promise<ClaimedPreview | null> {
  const [row] = await ctx.query<PreviewRow>(Prisma.sql`
    UPDATE previews SET status = 'preparing', ${renewal(ctx)}
    WHERE id = (SELECT id FROM previews WHERE status = 'queued' AND ${isLive} AND ${takesWork(engineId)} LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING ${previewColumns}`);
  if (!row) return null;
  const project = await getProjectRow(ctx, row.projectId);
  const source = await sourceOf(ctx, project);
  return claimedPreview.parse({
    fencingToken: row.startId,
    command: row.command,
    hostname: addresses.hostnameOf(row.id),
    project: {
      ...project,
      commandLimits: await getCommandLimits(ctx),
      integrationCommit: null,
      integrationBase: null,
      // A preview never fetches. It needs the source's location only to hide it from the sandbox.
      source: source && { ...source, credentials: null },
    },
  });
}

async function renewLease(ctx: Context, fencingToken: string | undefined): Promise<PreviewRow> {
  const [row] = await ctx.query<PreviewRow>(Prisma.sql`
    UPDATE previews SET ${renewal(ctx)} WHERE start_id = ${fencingToken ?? null}::uuid AND ${isLive}
    RETURNING ${previewColumns}`);
  if (!row) throw hasEnded();
  return row;
}

export async function reportPreview(
  ctx: Context,
  { fencingToken, progress }: { fencingToken: string | undefined; progress?: PreviewProgress },
): Promise<void> {
  const row = await renewLease(ctx, fencingToken);
  if (row.status === 'running' && row.idleSeconds >= limits.previewIdleMinutes * 60) {
    await endPreview(ctx, row, 'idle');
    throw hasEnded();
  }
  if (!progress) return;

  const { status, ...rest } = progress;
  const isNews = status !== row.status;
  // The time that it took to start does not count as idle.
  await ctx.query(Prisma.sql`
    UPDATE previews SET status = ${status}, progress = ${JSON.stringify(rest)}::jsonb,
      last_used_at = CASE WHEN ${isNews}::boolean THEN now() ELSE last_used_at END
    WHERE start_id = ${row.startId}::uuid AND ${isLive}`);
  if (isNews) ctx.announce({ type: 'tasks.changed', projectId: row.projectId });
}

/** What a preview is to serve, unless that still is `commit`. This is also where it ends with its task or workstream. */
export async function findNewTarget(
  ctx: Context,
  { fencingToken, commit }: { fencingToken: string | undefined; commit?: string },
): Promise<PreviewTarget | null> {
  const [row] = await ctx.query<PreviewRow>(Prisma.sql`
    SELECT ${previewColumns} FROM previews WHERE start_id = ${fencingToken ?? null}::uuid AND ${isLive}`);
  if (!row) throw hasEnded();
  const target = await findTarget(ctx, row);
  if (target) return target.commit === commit ? null : target;
  await endPreview(ctx, row, 'finished');
  throw hasEnded();
}

/** An engine removes its preview's folder, unless it is killed. */
export async function removeAbandonedFolders(ctx: Context): Promise<void> {
  // The engine of a preview that has ended may still be copying its setup to be kept, and must find all of it.
  const folders = await listUntouchedPreviews(ctx.dataDir, ctx.leaseMs);
  if (folders.length === 0) return;
  const live = new Set((await listLivePreviews(ctx)).map(({ startId }) => startId));
  for (const abandoned of folders.filter(({ startId }) => !live.has(startId)))
    await removeWorkFolder(previewFolderOf(ctx.dataDir, abandoned));
}
