import { randomUUID } from 'node:crypto';
import {
  type BodyOf,
  type ClaimedTrial,
  claimedTrial,
  projectCommands,
  type Trial,
  trial,
  type TrialProgress,
} from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { getProjectRow } from './get-project.ts';
import { getCommandLimits } from './command-limits.ts';
import { sourceOf } from './source.ts';
import { takesWork } from '../runs/leases.ts';
import { rememberSetupHosts } from '../tasks/setup-hosts.ts';

// A trial belongs to no session, so it cannot be a run. It has a queue of its own, one row a project.

const nothingYet = { commit: null, setup: null, check: null, failure: null };

export async function findTrial(ctx: Context, projectId: string): Promise<Trial | null> {
  const row = await ctx.db.trial.findUnique({ where: { projectId } });
  return (
    row &&
    trial.parse(Object.assign({ id: row.id, status: row.status }, row.commands, row.progress))
  );
}

/** It replaces the last one. If an engine is still at that, it loses its lease and stops. */
export async function startTrial(
  ctx: Context,
  { projectId, ...given }: BodyOf<'startTrial'> & { projectId: string },
): Promise<Trial> {
  const commands = projectCommands.parse({ ...(await getProjectRow(ctx, projectId)), ...given });
  const id = randomUUID();
  const status = 'queued';
  const fields = { id, status, commands, progress: nothingYet, fencingToken: null };
  await ctx.db.trial.upsert({
    where: { projectId },
    create: { projectId, ...fields },
    update: fields,
  });
  ctx.announce({ type: 'project.changed', projectId });
  return { id, status, ...commands, ...nothingYet };
}

/** Leases a trial that waits, or one whose engine has gone silent. */
export async function leaseTrial(ctx: Context, engineId?: string): Promise<ClaimedTrial | null> {
  const fencingToken = randomUUID();
  const leased = await ctx.db.$executeRaw`
    UPDATE trials SET status = 'running', fencing_token = ${fencingToken}::uuid,
      lease_expires_at = now() + ${ctx.leaseMs}::int * interval '1 millisecond'
    WHERE project_id = (
      SELECT project_id FROM trials
      WHERE (status = 'queued' OR (status = 'running' AND lease_expires_at < now())) AND ${takesWork(engineId)}
      LIMIT 1 FOR UPDATE SKIP LOCKED
    )`;
  const row =
    leased === 1 &&
    (await ctx.db.trial.findFirst({ where: { fencingToken }, include: { project: true } }));
  if (!row) return null;
  const { project, commands } = row;
  return claimedTrial.parse({
    fencingToken,
    project: {
      ...project,
      commandLimits: await getCommandLimits(ctx),
      integrationCommit: null,
      integrationBase: null,
      ...projectCommands.parse(commands),
      source: await sourceOf(ctx, project),
    },
  });
}

export function reportTrial(
  outer: Context,
  { fencingToken, progress }: { fencingToken: string | undefined; progress?: TrialProgress },
): Promise<void> {
  return outer.transaction(async (ctx) => {
    const [held] = await ctx.db.$queryRaw<{ projectId: string }[]>`
      UPDATE trials SET lease_expires_at = now() + ${ctx.leaseMs}::int * interval '1 millisecond'
      WHERE fencing_token = ${fencingToken ?? null}::uuid AND status = 'running'
      RETURNING project_id::text AS "projectId"`;
    if (!held)
      throw new RumoError('stale_run', 'This needs the Fencing-Token of a trial that is running.');
    if (!progress) return;

    const { projectId } = held;
    const { status, ...found } = progress;
    await ctx.db.trial.update({ where: { projectId }, data: { status, progress: found } });
    await rememberSetupHosts(ctx, projectId, found.setup);
    ctx.announce({ type: 'project.changed', projectId });
  });
}
