import { z } from 'zod';

// Gitea's description marks no field as always present, so these say which ones Rumo relies on.

const user = z.object({ login: z.string() }).nullish();
const branch = z.object({ label: z.string(), sha: z.string(), repo_id: z.int() });

/** Go writes an empty list as `null`. */
const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullable()
    .transform((items) => items ?? []);

export const issue = z.object({
  number: z.int(),
  html_url: z.string(),
  title: z.string(),
  body: z.string(),
});

export const pullRequest = issue.extend({
  state: z.enum(['open', 'closed']),
  merged: z.boolean(),
  head: branch,
  base: branch,
});
export const pullRequests = listOf(pullRequest);

const comment = z.object({ id: z.int(), user, body: z.string(), html_url: z.string() });

export const comments = listOf(comment.extend({ created_at: z.string() }));

export const reviews = listOf(
  comment.extend({
    state: z.string(),
    commit_id: z.string(),
    dismissed: z.boolean(),
    comments_count: z.int(),
    submitted_at: z.string(),
  }),
);
export type Review = z.output<typeof reviews>[number];

export const lineComments = listOf(
  comment.extend({
    path: z.string(),
    position: z.int(),
    original_position: z.int(),
    resolver: user,
    created_at: z.string(),
  }),
);

export const combinedStatus = z.object({
  statuses: listOf(
    z.object({
      id: z.int(),
      context: z.string(),
      status: z.string(),
      description: z.string(),
      target_url: z.string(),
    }),
  ),
});

const pages = listOf(z.object({ id: z.int(), html_url: z.string() }));
export const runs = z.object({ workflow_runs: pages });
export const jobs = z.object({ jobs: pages });
