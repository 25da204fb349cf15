import type { Delivery } from '@rumo/contract';
import { compareUrl, isPathSource } from '@rumo/git';
import type { DeliveryRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';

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
