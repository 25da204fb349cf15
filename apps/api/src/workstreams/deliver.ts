import type { Actor, Delivery } from '@rumo/contract';
import {
  type Change,
  clonePath,
  findCommit,
  GitError,
  isAncestor,
  joinToBranch,
  pushBranch,
  refreshClone,
  setRef,
} from '@rumo/git';
import { pushTargetOf } from '../forges/project-forge.ts';
import type { Context } from '../platform/context.ts';
import type { DeliveryRow, ProjectRow, WorkstreamRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { sourceOf } from '../projects/source.ts';
import { inspectBranch, isBranchAt, nameNextBranch, numberBranch } from './branches.ts';
import { checkTip } from './check-tip.ts';
import { findLastDelivery, nothingToDeliver, toDelivery } from './deliveries.ts';
import { recordDelivery } from './record-delivery.ts';
import { refreshWorkstream } from './refresh.ts';
import { getWorkstreamRow, isDefault, updateIfUnmoved, type WorkstreamKey } from './rows.ts';

// No lock can be held over a push. Instead each step can be repeated, and starts again if the workstream
// or its branch has moved meanwhile. That covers a race between servers and a crash alike.

export type DeliveryRequest = WorkstreamKey & { actor: Actor };

const maxTries = 8;

/** Makes the tip one that its branch can be fast-forwarded to. Says whether it was so already. */
async function fitToBranch(
  ctx: Context,
  row: WorkstreamRow,
  { commit }: Change,
  branch: string,
): Promise<boolean> {
  const clone = clonePath(ctx.dataDir, row.projectId);
  const { branchCommit } = row;
  const { tip, isTaken } = await inspectBranch(ctx, row);
  if (isTaken) {
    if (branchCommit === null && !/^rumo[/-]/.test(branch)) {
      // The branch is Rumo's own after all, if another server has delivered since the row was read.
      if (!(await updateIfUnmoved(ctx, row, { branch }))) return false;
      throw new RumoError(
        'push_refused',
        `The name ${branch} has been taken in the repository since it was chosen. Rename the branch, then deliver again.`,
      );
    }
    await updateIfUnmoved(ctx, row, { branch: await nameNextBranch(ctx, row), branchCommit: null });
    return false;
  }
  if (tip === null || branchCommit === null) return true;
  const joined = await joinToBranch(clone, { tip: commit, known: branchCommit, branch });
  if (joined !== commit) await updateIfUnmoved(ctx, row, { commit: joined });
  return joined === commit;
}

async function hasNews(
  ctx: Context,
  row: WorkstreamRow,
  { commit, baseCommit }: Change,
): Promise<boolean> {
  if (isDefault(row)) return row.undelivered.length > 0;
  if (commit === baseCommit) return false;
  const last = await findLastDelivery(ctx, row.id);
  return last?.commit !== commit || (await inspectBranch(ctx, row)).tip !== commit;
}

/** Says whether the branch is now at the commit. It is not if someone else pushed first. */
async function push(
  ctx: Context,
  project: ProjectRow,
  row: WorkstreamRow,
  target: { branch: string; commit: string },
): Promise<boolean> {
  const clone = clonePath(ctx.dataDir, project.id);
  const source = await pushTargetOf(ctx, project);
  try {
    await (source
      ? pushBranch(clone, source, target)
      : setRef(clone, `refs/heads/${target.branch}`, target.commit));
    return true;
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if (error.reason === 'behind') return false;
    if (error.reason !== 'refused') throw error;
    // Nothing has left Rumo, so taking back a task that breaks the rule still removes its commit.
    await updateIfUnmoved(
      ctx,
      { ...row, sentCommit: target.commit },
      { sentCommit: row.branchCommit },
    );
    throw isDefault(row) ? error : new RumoError('push_refused', error.message);
  }
}

/** Says whether there is nothing left to deliver. */
async function tryToDeliver(
  ctx: Context,
  project: ProjectRow,
  request: DeliveryRequest,
): Promise<boolean> {
  const before = await getWorkstreamRow(ctx, request);
  if (before.status === 'shipped' || (isDefault(before) && before.undelivered.length === 0))
    return true;
  const source = await sourceOf(ctx, project);
  if (source) await refreshClone(clonePath(ctx.dataDir, project.id), source);
  const { row, work, hasConflict } = await refreshWorkstream(ctx, request);
  if (hasConflict) {
    throw new RumoError(
      'base_conflict',
      "The base branch, or a push to this work's branch, has changed lines that this work changes too. A task is resolving that: review and merge it, then deliver.",
    );
  }
  if (!(await hasNews(ctx, row, work))) return true;

  const { commit } = work;
  if (row.branch !== null) {
    if (!(await fitToBranch(ctx, row, work, row.branch))) return false;
    const { checkCommand: command } = project;
    const { tip: fetched } = await inspectBranch(ctx, row);
    const hasWaited = command !== null && (await checkTip(ctx, row, { commit, command }));
    // The push would bring back whatever has been forced off the branch while the check ran.
    if (hasWaited && fetched !== null && !(await isBranchAt(ctx, row, fetched))) return false;
  }
  const branch = row.branch ?? (await numberBranch(ctx, project.id, commit));
  const createdAt = new Date();
  if (!(await updateIfUnmoved(ctx, row, { sentCommit: commit }))) return false;
  if (!(await push(ctx, project, row, { branch, commit }))) return false;
  await recordDelivery(ctx, row, { ...work, branch, createdAt, actor: request.actor });
  return true;
}

/** A provisioned project has no other home, so Rumo merges for it. Says whether its base now holds the delivery. */
async function advanceBase(
  ctx: Context,
  { projectId, baseBranch, baseCommit, commit }: DeliveryRow,
): Promise<boolean> {
  const clone = clonePath(ctx.dataDir, projectId);
  const base = `refs/heads/${baseBranch}`;
  // This fails if another delivery has just moved the base, which the next line finds.
  await setRef(clone, base, commit, baseCommit).catch(() => null);
  return isAncestor(clone, commit, (await findCommit(clone, base)) ?? baseCommit);
}

/** Pushes a workstream's merged work, and gives its last delivery. */
export async function deliver(ctx: Context, request: DeliveryRequest): Promise<Delivery> {
  const project = await getProjectRow(ctx, request.projectId);
  for (let tries = 0; tries < maxTries; tries += 1) {
    if (!(await tryToDeliver(ctx, project, request))) continue;
    const last = await findLastDelivery(ctx, request.workstreamId);
    if (!last) throw nothingToDeliver();
    const isBehind = project.source === null && !(await advanceBase(ctx, last));
    if (!isBehind || last.workstreamId === project.id) return toDelivery(project.source, last);
  }
  throw new RumoError(
    'repository_unavailable',
    'The workstream or its branch kept changing during the delivery. Deliver again.',
  );
}
