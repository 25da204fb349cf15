import { z } from 'zod';
import { commitId } from './primitives.ts';

export const forgeType = z.enum(
  ['github', 'gitlab', 'gitea'],
  'must be "github", "gitlab" or "gitea"',
);
export type ForgeType = z.output<typeof forgeType>;

/** Where a project's pull requests go. Its token is never sent back. */
export const forge = z.object({
  type: forgeType,
  apiUrl: z.string(),
  /** As in its address, such as `owner/name` or `group/subgroup/name`. */
  repository: z.string(),
});
export type Forge = z.output<typeof forge>;

/** A CI job or a commit status, on the pull request's newest commit. */
const forgeCheck = z.object({
  /** Another run of the same job has another id. */
  id: z.string(),
  name: z.string(),
  status: z.enum(['pending', 'passed', 'failed', 'skipped']),
  summary: z.string(),
  url: z.string().nullable(),
});
export type ForgeCheck = z.output<typeof forgeCheck>;

/** A comment on a line, one on the whole pull request, or a review. */
const forgeComment = z.object({
  id: z.string(),
  author: z.string(),
  text: z.string(),
  /** Only a review has one. */
  verdict: z.enum(['approved', 'changes_requested']).nullable(),
  path: z.string().nullable(),
  /** Counts in the file as it is at `commit` or, on the `old` side, before the change. */
  line: z.int().nullable(),
  side: z.enum(['old', 'new']),
  commit: commitId.nullable(),
  /** Its thread was resolved on the forge, or its review was dismissed. */
  isResolved: z.boolean(),
  url: z.string().nullable(),
  createdAt: z.string(),
});
export type ForgeComment = z.output<typeof forgeComment>;

/** A pull request as its forge has it. */
export const forgePullRequest = z.object({
  number: z.int(),
  url: z.string(),
  state: z.enum(['open', 'merged', 'closed']),
  draft: z.boolean(),
  title: z.string(),
  body: z.string(),
  branch: z.string(),
  commit: commitId,
  checks: z.array(forgeCheck),
  /** Oldest first. */
  comments: z.array(forgeComment),
});
export type ForgePullRequest = z.output<typeof forgePullRequest>;

/** An open check or comment waits for a person: it asks for something, and no task holds it. */
const openness = { isOpen: z.boolean() };

export const pullRequest = forgePullRequest.extend({
  checks: z.array(forgeCheck.extend(openness)),
  comments: z.array(forgeComment.extend(openness)),
});
export type PullRequest = z.output<typeof pullRequest>;

export const forgeIssue = z.object({
  number: z.int(),
  url: z.string(),
  title: z.string(),
  body: z.string(),
});
export type ForgeIssue = z.output<typeof forgeIssue>;
