import type { PendingWork } from '@rumo/contract';
import {
  type BaseMerge,
  type Change,
  clonePath,
  findLastDelivered,
  isSameCommit,
  latestTip,
  listChangedPaths,
  mergeBaseBranch,
  streamPatch,
} from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import type { Download } from '../platform/http/routes.ts';
import { getProjectRow, sourceOf } from '../projects/get-project.ts';
import { nothingToDeliver } from './deliveries.ts';
import { findDeliveredCommits, integrationOf, latestDeliveries } from './integration.ts';

/** Works out what a delivery would hold now. Nothing is stored and no task is made, since looking must cause nothing. */
async function previewDelivery(
  ctx: Context,
  project: ProjectRow,
): Promise<(BaseMerge & { change: Change }) | null> {
  const integration = integrationOf(project);
  if (!integration) return null;
  const clone = clonePath(ctx.dataDir, project.id);
  const { commit: base } = await latestTip(clone, {
    source: sourceOf(ctx, project),
    branch: project.baseBranch,
  });
  const merge = await mergeBaseBranch(clone, {
    integration,
    base,
    baseBranch: project.baseBranch,
    deliveredCommits: await findDeliveredCommits(ctx, project.id),
  });
  const change =
    merge.conflicts.length > 0
      ? { baseCommit: merge.since, commit: integration.commit }
      : { baseCommit: base, commit: merge.commit };
  return { ...merge, change };
}

export async function getPendingWork(ctx: Context, projectId: string): Promise<PendingWork> {
  const clone = clonePath(ctx.dataDir, projectId);
  const preview = await previewDelivery(ctx, await getProjectRow(ctx, projectId));
  if (!preview) return { commits: [], files: [], conflicts: [], isLastDeliveryMerged: false };
  const { remaining, change, conflicts } = preview;
  const [delivery] = await latestDeliveries(ctx, projectId, 1);
  const last = delivery && (await findLastDelivered(clone, delivery.commit));
  return {
    commits: remaining.map(({ subject }) => subject),
    files: await listChangedPaths(clone, change),
    conflicts,
    isLastDeliveryMerged: last !== undefined && !remaining.some((each) => isSameCommit(each, last)),
  };
}

export async function getIntegrationPatch(ctx: Context, projectId: string): Promise<Download> {
  const project = await getProjectRow(ctx, projectId);
  // Delivering advances a provisioned project's base, and the patch is then that of the delivery.
  const [change] =
    project.source === null && project.undeliveredTasks === 0
      ? await latestDeliveries(ctx, projectId, 1)
      : [(await previewDelivery(ctx, project))?.change];
  if (!change || change.commit === change.baseCommit) throw nothingToDeliver();
  return {
    name: `rumo-${change.commit.slice(0, 7)}.patch`,
    type: 'text/x-diff',
    content: streamPatch(clonePath(ctx.dataDir, projectId), change),
  };
}
