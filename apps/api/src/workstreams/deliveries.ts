import type { Delivery } from '@rumo/contract';
import { compareUrl, isPathSource } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { DeliveryRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';
import type { Tip } from './rows.ts';

const deliveriesConsidered = 5;

export function findLastDelivery(ctx: Context, workstreamId: string): Promise<DeliveryRow | null> {
  return ctx.db.delivery.findFirst({ where: { workstreamId }, orderBy: { createdAt: 'desc' } });
}

/** The latest commits that have left Rumo, or may have. */
export async function findDeliveredCommits(
  ctx: Context,
  { id, sentCommit }: Tip,
): Promise<string[]> {
  const deliveries = await ctx.db.delivery.findMany({
    where: { workstreamId: id },
    orderBy: { createdAt: 'desc' },
    take: deliveriesConsidered,
  });
  const commits = new Set([sentCommit, ...deliveries.map(({ commit }) => commit)]);
  return [...commits].filter((commit) => commit !== null);
}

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
