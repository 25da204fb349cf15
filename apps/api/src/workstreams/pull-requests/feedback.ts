import type { ForgeComment, ForgePullRequest, PullRequest } from '@rumo/contract';

function asksForSomething({ isResolved, verdict, text }: ForgeComment): boolean {
  return !isResolved && (verdict === null ? text.trim() !== '' : verdict === 'changes_requested');
}

/** The ids of the comments that ask for something, and of the checks that have failed. */
export function feedbackOf({ comments, checks }: ForgePullRequest): string[] {
  const failed = checks.filter(({ status }) => status === 'failed');
  return [...comments.filter(asksForSomething), ...failed].map(({ id }) => id);
}

/** Feedback is open until a task holds it or a person dismisses it, and only while the work `isWanted`. */
export function markOpenFeedback(
  pullRequest: ForgePullRequest,
  { handled, isWanted }: { handled: string[]; isWanted: boolean },
): PullRequest {
  const open = new Set(isWanted && pullRequest.state === 'open' ? feedbackOf(pullRequest) : []);
  for (const id of handled) open.delete(id);
  return {
    ...pullRequest,
    checks: pullRequest.checks.map((check) => ({ ...check, isOpen: open.has(check.id) })),
    comments: pullRequest.comments.map((comment) => ({ ...comment, isOpen: open.has(comment.id) })),
  };
}

export function openFeedbackOf(
  pullRequest: PullRequest | null,
): Pick<PullRequest, 'comments' | 'checks'> {
  return {
    comments: pullRequest?.comments.filter(({ isOpen }) => isOpen) ?? [],
    checks: pullRequest?.checks.filter(({ isOpen }) => isOpen) ?? [],
  };
}
