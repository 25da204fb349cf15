import type { ForgeComment } from '@rumo/contract';
import { deletedUser, generalComment } from '../feedback.ts';
import * as answers from './answers.ts';
import { allPages, type Gitea } from './api.ts';

const verdicts: Record<string, ForgeComment['verdict']> = {
  APPROVED: 'approved',
  REQUEST_CHANGES: 'changes_requested',
};

async function readLineComments(
  { api, owner, name }: Gitea,
  number: number,
  review: answers.Review,
): Promise<ForgeComment[]> {
  if (review.comments_count === 0) return [];
  const { data } = await api.repos.repoGetPullReviewComments(owner, name, number, review.id);
  return answers.lineComments.parse(data).map((comment) => ({
    id: `line-${comment.id}`,
    author: comment.user?.login ?? deletedUser,
    text: comment.body,
    verdict: null,
    path: comment.path,
    line: comment.position || comment.original_position || null,
    side: comment.original_position ? 'old' : 'new',
    // The comment's own commit is the one that last changed the line, where it may have had another number.
    commit: review.commit_id || null,
    isResolved: Boolean(comment.resolver),
    url: comment.html_url,
    createdAt: comment.created_at,
  }));
}

/** Gitea marks only the first comment of a thread as resolved. A thread is all that is said of one line. */
function resolveThreads(comments: ForgeComment[]): ForgeComment[] {
  const threadOf = ({ path, side, line }: ForgeComment) => `${side} ${line} ${path}`;
  const resolved = comments.filter(({ isResolved }) => isResolved);
  const isInResolvedThread = (comment: ForgeComment) =>
    resolved.some(
      (first) => threadOf(first) === threadOf(comment) && first.commit === comment.commit,
    );
  return comments.map((comment) => ({ ...comment, isResolved: isInResolvedThread(comment) }));
}

export async function readComments(gitea: Gitea, number: number): Promise<ForgeComment[]> {
  const { api, owner, name } = gitea;
  const [general, allReviews] = await Promise.all([
    api.repos.issueGetComments(owner, name, number),
    allPages(
      (page) => api.repos.repoListPullReviews(owner, name, number, page),
      (data) => answers.reviews.parse(data),
    ),
  ]);
  const reviews = allReviews.filter(({ state }) => !['PENDING', 'REQUEST_REVIEW'].includes(state));
  const onLines: ForgeComment[] = [];
  for (const review of reviews) onLines.push(...(await readLineComments(gitea, number, review)));

  return [
    ...reviews.map((review) => ({
      ...generalComment,
      id: `review-${review.id}`,
      author: review.user?.login ?? deletedUser,
      text: review.body,
      verdict: verdicts[review.state] ?? null,
      commit: review.commit_id || null,
      isResolved: review.dismissed,
      url: review.html_url,
      createdAt: review.submitted_at,
    })),
    ...resolveThreads(onLines),
    ...answers.comments.parse(general.data).map((comment) => ({
      ...generalComment,
      id: `comment-${comment.id}`,
      author: comment.user?.login ?? deletedUser,
      text: comment.body,
      url: comment.html_url,
      createdAt: comment.created_at,
    })),
  ];
}
