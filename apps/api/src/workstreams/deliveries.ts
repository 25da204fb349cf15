import type { Delivery } from '@rumo/contract';
import { compareUrl, isPathSource } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { DeliveryRow, Prisma, WorkstreamRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';

const deliveriesConsidered = 5;

export function findLastDelivery(ctx: Context, workstreamId: string): Promise<DeliveryRow | null> {
  return ctx.db.delivery.findFirst({ where: { workstreamId }, orderBy: { createdAt: 'desc' } });
}

async function findLatestCommits(
  ctx: Context,
  where: Prisma.DeliveryWhereInput,
): Promise<string[]> {
  const deliveries = await ctx.db.delivery.findMany({
    where,
    orderBy: { createdAt: 'desc' },
    take: deliveriesConsidered,
  });
  return deliveries.map(({ commit }) => commit);
}

/** The latest commits that have left Rumo, or may have. */
export async function findPublishedCommits(
  ctx: Context,
  { id, sentCommit, branchCommit }: WorkstreamRow,
): Promise<string[]> {
  return [sentCommit, branchCommit, ...(await findLatestCommits(ctx, { workstreamId: id }))].filter(
    (commit) => commit !== null,
  );
}

/**
 * The deliveries that the base may have squashed with some of their files left out. Two workstreams often
 * make one small change alike, so a named one's count only once the forge has merged them and it has moved to another branch.
 */
export function findDeliveredCommits(
  ctx: Context,
  { id, branch }: Pick<WorkstreamRow, 'id' | 'branch'>,
): Promise<string[]> {
  return findLatestCommits(ctx, { workstreamId: id, branch: { not: branch ?? undefined } });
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
