import {
  branchTip,
  type Change,
  clonePath,
  isAncestor,
  isRewritten,
  mergeBaseBranch,
  mergePushed,
} from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { WorkstreamRow } from '../platform/database/client.ts';

import { workstreamClosed } from '../tasks/assert-takes-tasks.ts';
import { cancelBaseMerges, cancelOutdatedTasks } from '../tasks/cancel-tasks.ts';
import { inspectBranch, isBranchAt } from './branches.ts';
import { delegateConflict } from './conflicts.ts';
import { findDeliveredCommits } from './deliveries.ts';
import {
  getWorkstreamRow,
  mayRewrite,
  mirrorTip,
  updateIfUnmoved,
  workOf,
  type WorkstreamKey,
} from './rows.ts';

/** After `moved` the row is out of date, whether this step moved the tip or something else did. */
type Outcome = 'current' | 'moved' | 'conflict';

async function takeInPushed(ctx: Context, row: WorkstreamRow): Promise<Outcome> {
  const clone = clonePath(ctx.dataDir, row.projectId);
  const { branch, branchCommit: known } = row;
  const [integration, { tip: pushed }] = [workOf(row), await inspectBranch(ctx, row)];
  if (!integration || !branch || !pushed) return 'current';
  await cancelOutdatedTasks(
    ctx,
    row.id,
    async ({ incomingPush }) =>
      incomingPush !== null && !(await isAncestor(clone, incomingPush, pushed)),
  );
  if (pushed === known) return 'current';
  const move = { integration, pushed, known, branch, base: await branchTip(clone, row.baseBranch) };
  // A fetch from before Rumo's last push looks like a force-push, so the source itself is asked.
  if ((await isRewritten(clone, move)) && !(await isBranchAt(ctx, row, pushed))) return 'current';

  const { commit, baseCommit, conflicts } = await mergePushed(clone, move);
  if (conflicts.length > 0) {
    const pushMerge = {
      baseCommit: integration.commit,
      commit,
      conflicts,
      incomingPush: pushed,
      pushedBase: baseCommit,
    };
    await delegateConflict(ctx, row, { pushMerge });
    return 'conflict';
  }
  if (await updateIfUnmoved(ctx, row, { commit, baseCommit, branchCommit: pushed }))
    await cancelOutdatedTasks(ctx, row.id, ({ incomingPush }) => incomingPush !== null);
  return 'moved';
}

async function takeInBase(ctx: Context, row: WorkstreamRow): Promise<Outcome> {
  const clone = clonePath(ctx.dataDir, row.projectId);
  const { baseBranch } = row;
  const [integration, base] = [workOf(row), await branchTip(clone, baseBranch)];
  await cancelOutdatedTasks(
    ctx,
    row.id,
    async ({ incomingBase }) =>
      incomingBase !== null && !(await isAncestor(clone, incomingBase, base)),
  );
  if (integration?.baseCommit === base) return 'current';

  const move = {
    base,
    baseBranch,
    deliveredCommits: await findDeliveredCommits(ctx, row),
    mayRewrite: mayRewrite(row),
  };
  const { commit, conflicts } = integration
    ? await mergeBaseBranch(clone, { ...move, integration })
    : { commit: base, conflicts: [] };
  if (integration && conflicts.length > 0) {
    const baseMerge = { baseCommit: integration.commit, commit, conflicts, incomingBase: base };
    await delegateConflict(ctx, row, { baseMerge });
    return 'conflict';
  }
  const undelivered = commit === base ? [] : undefined;
  if (await updateIfUnmoved(ctx, row, { commit, baseCommit: base, undelivered }))
    await cancelBaseMerges(ctx, row.id);
  return 'moved';
}

/**
 * Brings a workstream up to what people have pushed to its branch, and then to its base, both as last
 * fetched. At a conflict it stays where it is, and a task resolves that.
 */
export async function refreshWorkstream(
  ctx: Context,
  key: WorkstreamKey,
): Promise<{ row: WorkstreamRow; work: Change; hasConflict: boolean }> {
  const row = await getWorkstreamRow(ctx, key);
  if (row.status !== 'open') throw workstreamClosed(row.status);
  let outcome = await takeInPushed(ctx, row);
  if (outcome === 'current') outcome = await takeInBase(ctx, row);
  const work = workOf(row);
  if (work && outcome !== 'moved') return { row, work, hasConflict: outcome === 'conflict' };
  await mirrorTip(ctx, key);
  return refreshWorkstream(ctx, key);
}
