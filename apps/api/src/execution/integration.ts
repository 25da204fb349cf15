import { randomUUID } from 'node:crypto';
import { excerpt, limits } from '@rumo/contract';
import {
  branchTip,
  clonePath,
  integrationRef,
  isAncestor,
  type Change,
  mergeBaseBranch,
  setRef,
} from '@rumo/git';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { DeliveryRow, ProjectRow } from '../platform/database/client.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { addTask, type NewTask } from '../tasks/add-task.ts';
import { cancelBaseMerges } from '../tasks/base-merges.ts';
import { findTasks, unfinished } from '../tasks/read-tasks.ts';
import { inExecutionSession } from './in-execution-session.ts';

const deliveriesConsidered = 5;

export function integrationOf({ integrationCommit, integrationBase }: ProjectRow): Change | null {
  return integrationCommit && integrationBase
    ? { commit: integrationCommit, baseCommit: integrationBase }
    : null;
}

export function latestDeliveries(
  ctx: Context,
  projectId: string,
  take: number,
): Promise<DeliveryRow[]> {
  return ctx.db.delivery.findMany({ where: { projectId }, orderBy: { createdAt: 'desc' }, take });
}

export async function findDeliveredCommits(ctx: Context, projectId: string): Promise<string[]> {
  return (await latestDeliveries(ctx, projectId, deliveriesConsidered)).map(({ commit }) => commit);
}

/** Makes the ref in the clone say what the database does. Nothing relies on it, so a failure waits for the next time. */
export async function mirrorIntegration(ctx: Context, projectId: string): Promise<void> {
  const { integrationCommit } = await getProjectRow(ctx, projectId);
  if (integrationCommit === null) return;
  await setRef(clonePath(ctx.dataDir, projectId), integrationRef, integrationCommit).catch(
    (error: unknown) =>
      ctx.log.warn({ err: error, projectId }, 'Could not move the integration ref'),
  );
}

/** Makes the task that resolves the conflict, unless one is at it already. */
function delegateConflict(
  outer: Context,
  { id: projectId, baseBranch }: ProjectRow,
  baseMerge: NonNullable<NewTask['baseMerge']>,
): Promise<void> {
  return inExecutionSession(outer, projectId, async (ctx, key) => {
    const open = await findTasks(ctx, { projectId, statuses: unfinished });
    const { integrationCommit } = await getProjectRow(ctx, projectId);
    if (
      open.some(({ incomingBase }) => incomingBase !== null) ||
      integrationCommit !== baseMerge.baseCommit
    )
      return;
    await addTask(ctx, key, {
      id: randomUUID(),
      actor: rumo,
      title: excerpt(`Merge ${baseBranch} into the work done here`, limits.titleCharacters - 1),
      description: `The branch ${baseBranch} has changed lines that merged tasks changed too. Resolve the conflicts, keeping what both sides meant.`,
      acceptanceCriteria: [],
      dependsOn: [],
      brief: '',
      baseMerge,
    });
  });
}

/**
 * Brings the integration branch up to the base as last fetched, and gives it. If they conflict it
 * stays where it is, and a task resolves that.
 */
export async function refreshIntegration(
  ctx: Context,
  projectId: string,
): Promise<Change & { conflictsWithBase: boolean }> {
  const clone = clonePath(ctx.dataDir, projectId);
  const project = await getProjectRow(ctx, projectId);
  const { baseBranch, integrationCommit } = project;
  const [integration, base] = [integrationOf(project), await branchTip(clone, baseBranch)];
  await cancelBaseMerges(ctx, projectId, (incomingBase) => isAncestor(clone, incomingBase, base));
  if (integration?.baseCommit === base) return { ...integration, conflictsWithBase: false };

  const deliveredCommits = await findDeliveredCommits(ctx, projectId);
  const { commit, conflicts } = integration
    ? await mergeBaseBranch(clone, { integration, base, baseBranch, deliveredCommits })
    : { commit: base, conflicts: [] };
  if (integration && conflicts.length > 0) {
    await delegateConflict(ctx, project, {
      baseCommit: integration.commit,
      commit,
      conflicts,
      incomingBase: base,
    });
    return { ...integration, conflictsWithBase: true };
  }

  const { count } = await ctx.db.project.updateMany({
    where: { id: projectId, integrationCommit },
    data: {
      integrationCommit: commit,
      integrationBase: base,
      ...(commit === base && { undeliveredTasks: 0 }),
    },
  });
  if (count === 0) return refreshIntegration(ctx, projectId);
  await cancelBaseMerges(ctx, projectId);
  ctx.announce({ type: 'tasks.changed', projectId });
  await mirrorIntegration(ctx, projectId);
  return { commit, baseCommit: base, conflictsWithBase: false };
}
