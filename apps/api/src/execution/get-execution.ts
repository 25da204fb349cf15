import type { Delivery, Execution } from '@rumo/contract';
import { clonePath, compareUrl, isPathSource, streamPatch } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { DeliveryRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';
import type { Download } from '../platform/http/routes.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';
import { integrationOf, latestDeliveries } from './integration.ts';

export function toDelivery(
  source: string | null,
  { id, branch, commit, baseBranch, baseCommit, createdAt }: DeliveryRow,
): Delivery {
  const isPath = source !== null && isPathSource({ location: source, credentials: null });
  return {
    id,
    branch,
    commit,
    baseBranch,
    baseCommit,
    mergeCommand:
      source && (isPath ? `git merge ${branch}` : `git fetch origin && git merge origin/${branch}`),
    compareUrl: source && !isPath ? compareUrl(source, { base: baseBranch, branch }) : null,
    createdAt: createdAt.toISOString(),
  };
}

export function nothingToDeliver(): RumoError {
  return new RumoError(
    'nothing_to_deliver',
    'No merged task holds anything that the base branch lacks. Merge a task first.',
  );
}

export async function getExecution(ctx: Context, projectId: string): Promise<Execution> {
  const { source, undeliveredTasks } = await getProjectRow(ctx, projectId);
  const session = await findActiveExecutionSession(ctx, projectId);
  const row = session && (await ctx.db.session.findUnique({ where: { id: session.id } }));
  const [last] = await latestDeliveries(ctx, projectId, 1);
  return {
    session,
    breakerTripped: row?.breakerTripped ?? false,
    undeliveredTasks,
    lastDelivery: last ? toDelivery(source, last) : null,
  };
}

export async function getIntegrationPatch(ctx: Context, projectId: string): Promise<Download> {
  const project = await getProjectRow(ctx, projectId);
  const change =
    project.undeliveredTasks > 0
      ? integrationOf(project)
      : (await latestDeliveries(ctx, projectId, 1))[0];
  if (!change) throw nothingToDeliver();
  return {
    name: `rumo-${change.commit.slice(0, 7)}.patch`,
    type: 'text/x-diff',
    content: streamPatch(clonePath(ctx.dataDir, projectId), change),
  };
}
