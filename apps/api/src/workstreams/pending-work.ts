import type { PendingWork, TaskDiff } from '@rumo/contract';
import {
  type BaseMerge,
  type Change,
  clonePath,
  diffFiles,
  findLastDelivered,
  isSameCommit,
  latestTip,
  listChangedPaths,
  mergeBaseBranch,
  streamPatch,
} from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { WorkstreamRow } from '../platform/database/client.ts';
import type { Download } from '../platform/http/routes.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { sourceOf } from '../projects/source.ts';
import { findDeliveredCommits, findLastDelivery, nothingToDeliver } from './deliveries.ts';
import { getWorkstreamRow, isDefault, workOf, type WorkstreamKey } from './rows.ts';

/** Works out what a delivery would hold now. Nothing is stored and no task is made, since looking must cause nothing. */
export async function previewDelivery(
  ctx: Context,
  row: WorkstreamRow,
): Promise<(BaseMerge & { change: Change }) | null> {
  const integration = workOf(row);
  if (!integration) return null;
  const { projectId, baseBranch } = row;
  const clone = clonePath(ctx.dataDir, projectId);
  const source = await sourceOf(ctx, await getProjectRow(ctx, projectId));
  const { commit: base } = await latestTip(clone, {
    source,
    branch: baseBranch,
    signal: ctx.stopping,
  });
  const deliveredCommits = await findDeliveredCommits(ctx, row);
  const merge = await mergeBaseBranch(clone, { integration, base, baseBranch, deliveredCommits });
  const change =
    merge.conflicts.length > 0
      ? { baseCommit: merge.since, commit: integration.commit }
      : { baseCommit: base, commit: merge.commit };
  return { ...merge, change };
}

export async function getPendingWork(ctx: Context, key: WorkstreamKey): Promise<PendingWork> {
  const clone = clonePath(ctx.dataDir, key.projectId);
  const preview = await previewDelivery(ctx, await getWorkstreamRow(ctx, key));
  if (!preview) return { commits: [], files: [], conflicts: [], isLastDeliveryMerged: false };
  const { remaining, change, conflicts } = preview;
  const delivery = await findLastDelivery(ctx, key.workstreamId);
  const last = delivery ? await findLastDelivered(clone, delivery.commit) : undefined;
  return {
    commits: remaining.map(({ subject }) => subject),
    files: await listChangedPaths(clone, change),
    conflicts,
    isLastDeliveryMerged: last !== undefined && !remaining.some((each) => isSameCommit(each, last)),
  };
}

/** The tip against the base that it last took in. Of shipped work, which the base holds, it is what was delivered. */
async function findWholeChange(ctx: Context, row: WorkstreamRow): Promise<Change | null> {
  const delivery =
    row.status === 'shipped' &&
    row.undelivered.length === 0 &&
    (await findLastDelivery(ctx, row.id));
  return delivery ? { baseCommit: delivery.baseCommit, commit: delivery.commit } : workOf(row);
}

export async function getWorkstreamDiff(ctx: Context, key: WorkstreamKey): Promise<TaskDiff> {
  const change = await findWholeChange(ctx, await getWorkstreamRow(ctx, key));
  if (!change) return { baseCommit: null, commit: null, files: [], conflicts: [] };
  return {
    ...change,
    files: await diffFiles(clonePath(ctx.dataDir, key.projectId), change),
    conflicts: [],
  };
}

async function findPatchChange(
  ctx: Context,
  row: WorkstreamRow,
): Promise<Change | null | undefined> {
  if (row.status === 'shipped') return findWholeChange(ctx, row);
  // Delivering advances a provisioned project's base, and the patch is then that of the delivery.
  const { source } = await getProjectRow(ctx, row.projectId);
  if (source === null && isDefault(row) && row.undelivered.length === 0)
    return findLastDelivery(ctx, row.id);
  return (await previewDelivery(ctx, row))?.change;
}

export async function getPatch(ctx: Context, key: WorkstreamKey): Promise<Download> {
  const change = await findPatchChange(ctx, await getWorkstreamRow(ctx, key));
  if (!change || change.commit === change.baseCommit) throw nothingToDeliver();
  return {
    name: `rumo-${change.commit.slice(0, 7)}.patch`,
    type: 'text/x-diff',
    content: streamPatch(clonePath(ctx.dataDir, key.projectId), change),
  };
}
