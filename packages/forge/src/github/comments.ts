import type { ForgeComment } from '@rumo/contract';
import { z } from 'zod';
import { deletedUser, generalComment } from '../feedback.ts';
import { unlessRefused } from '../forge-error.ts';
import { allPages, type GitHub } from './api.ts';

const verdicts: Record<string, ForgeComment['verdict']> = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes_requested',
};

const threadsQuery = `
  query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        reviewThreads(first: 100, after: $after) {
          pageInfo { hasNextPage endCursor }
          nodes { isResolved comments(first: 1) { nodes { id } } }
        }
      }
    }
  }`;

const reviewThreads = z.object({
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  nodes: z.array(
    z.object({
      isResolved: z.boolean(),
      comments: z.object({ nodes: z.array(z.object({ id: z.string() })) }),
    }),
  ),
});
const threadsAnswer = z.object({
  repository: z.object({ pullRequest: z.object({ reviewThreads }) }),
});

/** The node id of the first comment of each resolved thread. */
async function readResolved(github: GitHub, number: number, after?: string): Promise<string[]> {
  const answer = await github.graphql(threadsQuery, { ...github.repository, number, after });
  const { nodes, pageInfo } = threadsAnswer.parse(answer).repository.pullRequest.reviewThreads;
  const next = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  return [
    ...nodes
      .flatMap(({ isResolved, comments }) => (isResolved ? comments.nodes : []))
      .map(({ id }) => id),
    ...(next ? await readResolved(github, number, next) : []),
  ];
}

async function readLineComments(
  github: GitHub,
  number: number,
  unsentReviews: (number | bigint)[],
): Promise<ForgeComment[]> {
  const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}/comments';
  const comments = await allPages(
    (page) => github.request(route, { ...github.repository, pull_number: number, ...page }),
    (data) => data,
  );
  if (comments.length === 0) return [];
  const resolvedNodes = new Set(await unlessRefused(readResolved(github, number)));
  const resolvedThreads = new Set(
    comments.filter((comment) => resolvedNodes.has(comment.node_id)).map(({ id }) => id),
  );

  return comments
    .filter((comment) => !unsentReviews.some((id) => id === comment.pull_request_review_id))
    .map((comment) => ({
      id: `line-${comment.id}`,
      author: comment.user?.login ?? deletedUser,
      text: comment.body,
      verdict: null,
      path: comment.path,
      // The original line stays when later commits move or remove it.
      line: comment.subject_type === 'file' ? null : (comment.original_line ?? null),
      side: comment.side === 'LEFT' ? 'old' : 'new',
      commit: comment.original_commit_id,
      isResolved: resolvedThreads.has(comment.in_reply_to_id ?? comment.id),
      url: comment.html_url,
      createdAt: comment.created_at,
    }));
}

export async function readComments(github: GitHub, number: number): Promise<ForgeComment[]> {
  const { request, repository } = github;
  const reviewsRoute = 'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews';
  const reviews = await allPages(
    (page) => request(reviewsRoute, { ...repository, pull_number: number, ...page }),
    (data) => data,
  );
  const generalRoute = 'GET /repos/{owner}/{repo}/issues/{issue_number}/comments';
  const general = await allPages(
    (page) => request(generalRoute, { ...repository, issue_number: number, ...page }),
    (data) => data,
  );
  const unsent = reviews.filter(({ state }) => state === 'PENDING').map(({ id }) => id);

  /** A reviewer who approves withdraws their own earlier request for changes. */
  const isWithdrawn = (review: (typeof reviews)[number]) =>
    review.state === 'CHANGES_REQUESTED' &&
    reviews
      .slice(reviews.indexOf(review))
      .some(({ state, user }) => state === 'APPROVED' && user?.id === review.user?.id);

  return [
    ...reviews.flatMap((review) =>
      review.submitted_at
        ? {
            ...generalComment,
            id: `review-${review.id}`,
            author: review.user?.login ?? deletedUser,
            text: review.body,
            verdict: verdicts[review.state] ?? null,
            commit: review.commit_id,
            isResolved: review.state === 'DISMISSED' || isWithdrawn(review),
            url: review.html_url,
            createdAt: review.submitted_at,
          }
        : [],
    ),
    ...(await readLineComments(github, number, unsent)),
    ...general.map((comment) => ({
      ...generalComment,
      id: `comment-${comment.id}`,
      author: comment.user?.login ?? deletedUser,
      text: comment.body ?? '',
      url: comment.html_url,
      createdAt: comment.created_at,
    })),
  ];
}
