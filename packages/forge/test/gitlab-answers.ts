import type {
  CommitStatusSchema,
  DiscussionNoteSchema,
  ExpandedMergeRequestSchema,
  ExpandedPipelineSchema,
  IssueSchema,
  JobSchema,
  MergeRequestReviewerSchema,
} from '@gitbeaker/core';

/** Gitbeaker's types allow any other field. This allows only those that they name, so the compiler checks these answers. */
type Some<Schema> = {
  [Key in keyof Schema as string extends Key ? never : Key]?: Schema[Key];
};

export const commit = 'a'.repeat(40);
const page = 'https://gitlab.example.com/acme/lights/lantern/-';
const createdAt = '2026-01-01T00:00:00.000Z';

export const user = {
  id: 2,
  name: 'Rui',
  username: 'rui',
  state: 'active',
  avatar_url: 'https://gitlab.example.com/rui.png',
  web_url: 'https://gitlab.example.com/rui',
};

export const mergeRequest = {
  iid: 7,
  title: 'Add a wick',
  description: null,
  state: 'opened',
  created_at: createdAt,
  web_url: `${page}/merge_requests/7`,
  source_branch: 'rumo/wick',
  target_branch: 'main',
  source_project_id: 1,
  target_project_id: 1,
  sha: commit,
} satisfies Some<ExpandedMergeRequestSchema>;

export const pipeline = {
  id: 40,
  sha: commit,
  ref: 'rumo/wick',
  status: 'failed',
  web_url: `${page}/pipelines/40`,
} satisfies Some<ExpandedPipelineSchema>;

export const job = {
  id: 1,
  name: 'test',
  status: 'failed',
  allow_failure: false,
  failure_reason: 'script_failure',
  web_url: `${page}/jobs/1`,
} satisfies Some<JobSchema>;

export const status = {
  id: 2,
  name: 'scan',
  status: 'running',
  allow_failure: false,
  description: 'Scanning',
  target_url: 'https://scan.example.com/2',
} satisfies Some<CommitStatusSchema>;

export const note = {
  id: 1,
  body: 'Why?',
  author: user,
  system: false,
  created_at: createdAt,
} satisfies Some<DiscussionNoteSchema>;

export const reviewer = {
  user,
  state: 'requested_changes',
  created_at: createdAt,
} satisfies Some<MergeRequestReviewerSchema>;

export const issue = {
  iid: 3,
  title: 'It smokes',
  description: 'When it is lit.',
  web_url: `${page}/issues/3`,
} satisfies Some<IssueSchema>;
