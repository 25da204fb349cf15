import type { ForgePullRequest } from '@rumo/contract';
import { clonePath, findCommit, isAncestor } from '@rumo/git';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { WorkstreamRow } from '../platform/database/client.ts';
import { nameNextBranch } from './branches.ts';
import { findLastDelivery } from './deliveries.ts';
import { previewDelivery } from './pending-work.ts';
import { changeWorkstream, commandWorkstream } from './record.ts';
import {
  getWorkstreamRow,
  isDefault,
  pullRequestOf,
  updateIfUnmoved,
  type WorkstreamKey,
} from './rows.ts';

/** The forge's word stands even where git cannot see it, as when people changed the work before they squashed it. */
async function wasMergedWhole(
  ctx: Context,
  row: WorkstreamRow,
  merged: ForgePullRequest,
): Promise<boolean> {
  const clone = clonePath(ctx.dataDir, row.projectId);
  const last = await findLastDelivery(ctx, row.id);
  if (row.undelivered.length > 0 || last?.branch !== merged.branch) return false;
  const head = await findCommit(clone, merged.commit);
  const cameTooLate =
    head !== null && head !== last.commit && (await isAncestor(clone, head, last.commit));
  return !cameTooLate;
}

/** A tip that is the base itself may have been emptied by a force-push, so then what counts is the last delivery. */
async function isHeldByBase(ctx: Context, row: WorkstreamRow): Promise<boolean> {
  const work = row.commit === row.baseCommit ? await findLastDelivery(ctx, row.id) : row;
  const preview =
    work &&
    (await previewDelivery(ctx, { ...row, commit: work.commit, baseCommit: work.baseCommit }));
  return preview !== null && preview.change.commit === preview.change.baseCommit;
}

/**
 * Ships a workstream once its base has all of it, however that came about. What is left over after its
 * pull request was merged goes on to a new branch, and so to a new pull request.
 */
export async function settleWorkstream(outer: Context, key: WorkstreamKey): Promise<void> {
  const row = await getWorkstreamRow(outer, key);
  if (row.status !== 'open' || isDefault(row)) return;
  const pullRequest = pullRequestOf(row);
  const merged = pullRequest?.state === 'merged' ? pullRequest : null;

  if ((merged && (await wasMergedWhole(outer, row, merged))) || (await isHeldByBase(outer, row))) {
    await changeWorkstream(outer, key, async (ctx, now) => {
      if (now.commit === row.commit) await commandWorkstream(ctx, now, { type: 'ship' }, rumo);
    });
  }
  if (merged?.branch === row.branch) {
    const branch = await nameNextBranch(outer, row);
    await updateIfUnmoved(outer, row, { branch, branchCommit: null, sentCommit: null });
  }
}
