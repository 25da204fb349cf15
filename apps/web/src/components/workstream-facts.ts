import type { Project, Workstream } from '@rumo/contract';
import type { Catalogue } from '../locales/use-text.ts';

export function workstreamTitle({ isDefault, title }: Workstream, text: Catalogue): string {
  return isDefault ? text.workstreams.defaultTitle : title;
}

/** The default workstream is shown only once something has been put in it. */
export function isInUse({ isDefault, tasks, lastDelivery, undeliveredTasks }: Workstream): boolean {
  return !isDefault || tasks.total > 0 || undeliveredTasks > 0 || lastDelivery !== null;
}

export function isTokenRefused({ forgeProblem }: Workstream): boolean {
  return forgeProblem?.code === 'forge_token_refused';
}

/** How much of its pull request's feedback waits for a person. */
export function openFeedbackOf({ status, pullRequest }: Workstream): {
  comments: number;
  failedChecks: number;
} {
  const waits = status === 'open' && pullRequest?.state === 'open';
  const countOpen = (all: { isOpen: boolean }[] = []): number =>
    waits ? all.filter(({ isOpen }) => isOpen).length : 0;
  return {
    comments: countOpen(pullRequest?.comments),
    failedChecks: countOpen(pullRequest?.checks),
  };
}

/**
 * What sending it would do: open its pull request, update that, or only deliver a branch. It is `null`
 * where it cannot be sent.
 */
export function nextSending(
  { forge }: Project,
  { isDefault, status, pullRequest }: Workstream,
): 'open' | 'update' | 'deliver' | null {
  if (status !== 'open') return null;
  if (isDefault || !forge) return 'deliver';
  if (pullRequest?.state === 'closed') return null;
  return pullRequest?.state === 'open' ? 'update' : 'open';
}
