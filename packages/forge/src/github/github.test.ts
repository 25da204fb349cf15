import { expect, test } from 'vitest';
import {
  commit,
  example,
  listOf,
  pullRequest,
  repo,
  startGitHub,
  unlisted,
} from '../../test/github.ts';
import { reply, startStandIn, writesTo } from '../../test/stand-in.ts';

const [review] = example('pull-request-review-items');
const [lineComment] = example('pull-request-review-comment-items');
const [comment] = example('issue-comment-items');
const [checkRun] = example('check-run-paginated').check_runs;
const [workflowRun] = example('workflow-run-paginated').workflow_runs;
const job = { ...example('job-paginated').jobs[0], created_at: workflowRun.created_at };
const combined = example('combined-commit-status');
const forbidden = reply(403, { message: 'Resource not accessible by personal access token' });

const actionsRun = (id, name, conclusion, suite = 1) => ({
  ...checkRun,
  id,
  name,
  conclusion,
  check_suite: { id: suite },
  app: { ...checkRun.app, slug: 'github-actions' },
});
const threads = (nodes, endCursor = null) => ({
  data: {
    repository: {
      pullRequest: {
        reviewThreads: {
          pageInfo: { hasNextPage: endCursor !== null, endCursor },
          nodes: nodes.map(([id, isResolved]) => ({ isResolved, comments: { nodes: [{ id }] } })),
        },
      },
    },
  },
});
const outcomes = ({ checks }) => checks.map(({ id, status }) => `${id} ${status}`);

test("the check against GitHub's description finds a wrong route, parameter, field or answer", async () => {
  const { faultsOf, origin } = await startGitHub();
  const faults = (method, path, more) =>
    faultsOf({ method, url: new URL(origin + repo + path), status: 200, ...more }).join();

  expect(faults('GET', '/merges/7/notes')).toContain('no such route');
  expect(faults('GET', '/pulls?branch=a', { answer: [] })).toContain('no parameter branch');
  expect(faults('PATCH', '/pulls/7', { body: { draft: true } })).toContain('no field draft');
  expect(faults('GET', '/pulls/7', { answer: { ...pullRequest, merged: 1 } })).toContain('boolean');
});

test('opens a pull request, and finds it by its branch but not one from a fork', async () => {
  const [listed] = example('pull-request-simple-items');
  const from = (number, id) => ({
    ...listed,
    ...unlisted,
    number,
    head: { ...listed.head, ref: 'rumo/灯', repo: { ...listed.head.repo, id } },
  });
  const github = await startGitHub({
    [`POST ${repo}/pulls`]: reply(201, pullRequest),
    [`GET ${repo}/pulls`]: [from(6, 1), from(7, listed.base.repo.id)],
  });
  const text = { title: 'Add a wick', body: 'It burns longer.', draft: true };

  await github.client.verify();
  expect(await github.client.openPullRequest({ ...text, branch: 'rumo/灯', base: 'main' })).toBe(7);
  expect(writesTo(github)).toEqual([{ ...text, head: 'rumo/灯', base: 'main' }]);
  expect(await github.client.findPullRequest('rumo/灯')).toBe(7);
  expect(github.exchanges.at(-1).url.searchParams.get('head')).toBe('acme:rumo/灯');
  expect(await github.client.findPullRequest('other')).toBeNull();
  const { title, body, base } = listed;
  expect(await github.client.listProposals()).toEqual(
    [6, 7].map((number) => ({ number, title, body, base: base.ref })),
  );
});

test('an update sends only what is given, and changes a draft only if it differs', async () => {
  const github = await startGitHub({
    [`PATCH ${repo}/pulls/7`]: pullRequest,
    'POST /api/graphql': { data: {} },
  });

  await github.client.updatePullRequest(7, { title: 'Trim the wick', draft: false });
  await github.client.updatePullRequest(7, { draft: true });
  github.routes[`GET ${repo}/pulls/7`] = { ...pullRequest, draft: true };
  await github.client.updatePullRequest(7, { draft: false });

  const variables = { id: pullRequest.node_id };
  expect(writesTo(github)).toEqual([
    { title: 'Trim the wick' },
    { query: expect.stringContaining('convertPullRequestToDraft'), variables },
    { query: expect.stringContaining('markPullRequestReadyForReview'), variables },
  ]);
});

test('a refusal that GraphQL sends with a 200 is still a refusal', async () => {
  const errors = [{ type: 'FORBIDDEN', message: 'Resource not accessible' }];
  const { client } = await startGitHub({ 'POST /api/graphql': { errors } });

  await expect(client.updatePullRequest(7, { draft: true })).rejects.toMatchObject({
    reason: 'refused',
    message: expect.stringContaining('Resource not accessible'),
  });
});

test.for([
  ['open', { state: 'open', merged: false }],
  ['merged', { state: 'closed', merged: true }],
  ['closed', { state: 'closed', merged: false }],
])('reads a pull request that is %s', async ([state, fields]) => {
  const answer = { ...pullRequest, ...fields, body: null };
  const { client } = await startGitHub({ [`GET ${repo}/pulls/7`]: answer });

  expect(await client.readPullRequest(7)).toEqual({
    number: 7,
    url: pullRequest.html_url,
    state,
    draft: false,
    title: pullRequest.title,
    body: '',
    branch: pullRequest.head.ref,
    commit,
    checks: [],
    comments: [],
  });
});

test('reads reviews, line comments and comments, oldest first, with what has been settled', async () => {
  const at = (minute) => `2026-01-01T00:0${minute}:00Z`;
  const other = { ...review.user, id: 2, login: 'rui' };
  const onLine = (id, more) => ({
    ...lineComment,
    id,
    node_id: `N${id}`,
    in_reply_to_id: undefined,
    ...more,
  });
  const { client } = await startGitHub({
    [`GET ${repo}/pulls/7/reviews`]: [
      { ...review, id: 1, state: 'CHANGES_REQUESTED', submitted_at: at(1) },
      { ...review, id: 2, state: 'CHANGES_REQUESTED', submitted_at: at(2), user: other },
      { ...review, id: 3, state: 'COMMENTED', submitted_at: at(3), body: '' },
      { ...review, id: 4, state: 'APPROVED', submitted_at: at(8), body: '' },
      { ...review, id: 5, state: 'DISMISSED', submitted_at: at(9) },
      { ...review, id: 6, state: 'PENDING', submitted_at: undefined },
    ],
    [`GET ${repo}/pulls/7/comments`]: [
      onLine(1, { created_at: at(4), side: 'LEFT', line: 9, original_line: 3 }),
      onLine(2, { created_at: at(5) }),
      onLine(3, { created_at: at(6), in_reply_to_id: 2 }),
      onLine(4, { pull_request_review_id: 6 }),
    ],
    [`GET ${repo}/issues/7/comments`]: [{ ...comment, id: 1, created_at: at(7), user: null }],
    'POST /api/graphql': ({ body }) =>
      body.variables.after ? threads([['N2', true]]) : threads([['N1', false]], 'more'),
  });

  expect((await client.readPullRequest(7)).comments).toMatchObject([
    { id: 'review-1', verdict: 'changes_requested', isResolved: true },
    { id: 'review-2', verdict: 'changes_requested', isResolved: false, author: 'rui' },
    {
      id: 'line-1',
      path: lineComment.path,
      line: 3,
      side: 'old',
      commit: lineComment.original_commit_id,
      isResolved: false,
    },
    { id: 'line-2', side: 'new', isResolved: true },
    { id: 'line-3', isResolved: true },
    { id: 'comment-1', author: 'ghost', text: comment.body, path: null },
    { id: 'review-4', verdict: 'approved' },
    { id: 'review-5', verdict: null, isResolved: true },
  ]);
});

test('a second reading is all conditional, and finds a comment that starts a new page', async () => {
  const comments = Array.from({ length: 100 }, (_, id) => ({ ...comment, id }));
  const { client, exchanges } = await startGitHub({ [`GET ${repo}/issues/7/comments`]: comments });

  const first = await client.readPullRequest(7);
  const asked = exchanges.length;
  expect(await client.readPullRequest(7)).toEqual(first);
  expect(exchanges.slice(asked).map(({ status }) => status)).toEqual(Array(asked).fill(304));

  comments.push({ ...comment, id: 100 });
  expect((await client.readPullRequest(7)).comments).toHaveLength(101);
});

test("keeps each job's newest run, and tells apart two workflows' jobs of one name", async () => {
  const run = (suite, workflow) => ({
    ...workflowRun,
    check_suite_id: suite,
    workflow_id: workflow,
  });
  const { client } = await startGitHub({
    [`GET ${repo}/commits/${commit}/check-runs`]: listOf('check_runs', [
      actionsRun(3, 'build', 'success', 3),
      actionsRun(2, 'build', 'timed_out', 2),
      actionsRun(1, 'build', 'failure', 1),
      { ...checkRun, id: 4, name: 'coverage', status: 'in_progress', conclusion: null },
    ]),
    [`GET ${repo}/actions/runs`]: listOf('workflow_runs', [run(1, 10), run(2, 20), run(3, 10)]),
    [`GET ${repo}/commits/${commit}/status`]: {
      ...combined,
      statuses: [
        {
          ...combined.statuses[0],
          id: 4,
          context: 'deploy',
          state: 'error',
          target_url: 'javascript:void 0',
        },
      ],
    },
  });

  const read = await client.readPullRequest(7);
  expect(outcomes(read)).toEqual([
    'job-3 passed',
    'job-2 failed',
    'run-4 pending',
    'status-4 failed',
  ]);
  expect(read.checks.at(-1).url).toBeNull();
});

test('a token that may not read check runs gets the jobs of Actions, or else no checks', async () => {
  const { client, routes } = await startGitHub({
    [`GET ${repo}/commits/${commit}/check-runs`]: forbidden,
    [`GET ${repo}/commits/${commit}/status`]: forbidden,
    [`GET ${repo}/actions/runs`]: listOf('workflow_runs', [{ ...workflowRun, id: 5 }]),
    [`GET ${repo}/actions/runs/5/jobs`]: listOf('jobs', [{ ...job, id: 9, conclusion: 'failure' }]),
  });
  expect(outcomes(await client.readPullRequest(7))).toEqual(['job-9 failed']);

  routes[`GET ${repo}/actions/runs`] = forbidden;
  expect(await client.readPullRequest(7)).toMatchObject({ state: 'open', checks: [] });
});

test("reads a job's log from where it is stored, and does not take the token there", async () => {
  const log = [
    '2026-01-01T00:00:00.0000000Z \u001b[31mFAIL\u001b[0m wick.test.js',
    '2026-01-01T00:00:01.0000000Z ##[error]Process completed with exit code 1.',
    '2026-01-01T00:00:02.0000000Z Post job cleanup.',
  ];
  const store = await startStandIn({ 'GET /9.txt': log.join('\r\n') });
  const { client, exchanges, token } = await startGitHub({
    [`GET ${repo}/actions/jobs/9/logs`]: reply(302, '', { location: `${store.origin}/9.txt` }),
    [`GET ${repo}/actions/jobs/8/logs`]: reply(410, { message: 'Gone' }),
  });

  expect(await client.readLog({ id: 'job-9' })).toBe(
    'FAIL wick.test.js\n##[error]Process completed with exit code 1.',
  );
  expect(exchanges[0].headers.authorization).toBe(`Bearer ${token}`);
  expect(store.exchanges[0].headers.authorization).toBeUndefined();
  expect(await client.readLog({ id: 'job-8' })).toBeNull();
  expect(await client.readLog({ id: 'status-9' })).toBeNull();
});

test('reads an issue', async () => {
  const issue = example('issue');
  const { client } = await startGitHub({ [`GET ${repo}/issues/3`]: issue });

  const { html_url: url, title, body } = issue;
  expect(await client.readIssue(3)).toEqual({ number: 3, url, title, body });
});
