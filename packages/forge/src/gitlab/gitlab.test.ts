import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { holdToGitLab } from '../../test/descriptions.ts';
import {
  commit,
  issue,
  job,
  mergeRequest,
  note,
  pipeline,
  reviewer,
  status,
  user,
} from '../../test/gitlab-answers.ts';
import { madeUpToken, reply, startStandIn, writesTo } from '../../test/stand-in.ts';
import { connectForge } from '../index.ts';

// GitLab publishes its description only in its own repository, so this needs a copy of it.
const description = process.env.RUMO_TEST_GITLAB_OPENAPI;
const faultsOf = description && holdToGitLab(parse(readFileSync(description, 'utf8')));

const project = '/api/v4/projects/acme%2Flights%2Flantern';
const request = `${project}/merge_requests/7`;

async function startGitLab(routes = {}) {
  const server = await startStandIn({
    [`GET ${request}`]: mergeRequest,
    [`PUT ${request}`]: mergeRequest,
    [`GET ${request}/discussions`]: [],
    [`GET ${request}/reviewers`]: [],
    [`GET ${request}/approvals`]: { approved_by: [] },
    [`GET ${project}/repository/commits/${commit}/statuses`]: [],
    [`GET ${project}/pipelines/40/jobs`]: [],
    [`GET ${project}/pipelines/40/bridges`]: [],
    ...routes,
  });
  if (faultsOf) onTestFinished(() => expect(server.exchanges.flatMap(faultsOf)).toEqual([]));
  const apiUrl = `${server.origin}/api/v4`;
  const settings = { type: 'gitlab', apiUrl, repository: 'acme/lights/lantern' };
  return { ...server, client: connectForge({ ...settings, token: madeUpToken() }) };
}

const withPipeline = (more = {}) => ({ ...mergeRequest, head_pipeline: { ...pipeline, ...more } });
const checksOf = async (client) => (await client.readPullRequest(7)).checks;

test('opens a draft in a subgroup, and finds it by its branch but not one from a fork', async () => {
  const gitlab = await startGitLab({
    [`POST ${project}/merge_requests`]: reply(201, mergeRequest),
    [`GET ${project}/merge_requests`]: [
      { ...mergeRequest, iid: 6, source_project_id: 2 },
      mergeRequest,
    ],
  });
  const text = { title: 'Add a wick', body: 'It burns longer.', draft: true };

  await gitlab.client.verify();
  expect(gitlab.exchanges).toHaveLength(1);
  expect(await gitlab.client.openPullRequest({ ...text, branch: 'rumo/灯', base: 'main' })).toBe(7);
  expect(writesTo(gitlab)).toEqual([
    {
      source_branch: 'rumo/灯',
      target_branch: 'main',
      title: 'Draft: Add a wick',
      description: text.body,
    },
  ]);
  expect(await gitlab.client.findPullRequest('rumo/灯')).toBe(7);
  expect(Object.fromEntries(gitlab.exchanges.at(-1).url.searchParams)).toEqual({
    state: 'opened',
    source_branch: 'rumo/灯',
  });
  expect(await gitlab.client.listProposals()).toMatchObject(
    [6, 7].map((number) => ({ number, base: 'main' })),
  );
});

test("a draft's prefix is hidden, and an update keeps what it is not given", async () => {
  const gitlab = await startGitLab({
    [`GET ${request}`]: { ...mergeRequest, title: '[Draft] Wick' },
  });
  expect(await gitlab.client.readPullRequest(7)).toMatchObject({ title: 'Wick', draft: true });

  for (const changes of [{ title: 'Oil' }, { draft: false }, { body: '' }, {}])
    await gitlab.client.updatePullRequest(7, changes);
  expect(writesTo(gitlab)).toEqual([
    { title: 'Draft: Oil' },
    { title: 'Wick' },
    { description: '' },
  ]);
});

test('a line of the body cannot merge or approve, and reads back as it was written', async () => {
  const gitlab = await startGitLab();
  const body = 'Done.\n/merge\n/Approve \n/label ~bug\n/usr/bin is unchanged';

  await gitlab.client.updatePullRequest(7, { body });
  const [{ description }] = writesTo(gitlab);
  expect(description).toBe('Done.\n\\/merge\n\\/Approve \n/label ~bug\n/usr/bin is unchanged');
  gitlab.routes[`GET ${request}`] = { ...mergeRequest, description };
  expect((await gitlab.client.readPullRequest(7)).body).toBe(body);
});

test.for([
  ['opened', 'open'],
  ['locked', 'open'],
  ['merged', 'merged'],
  ['closed', 'closed'],
])('a merge request that is %s reads as %s', async ([theirs, state]) => {
  const { client } = await startGitLab({ [`GET ${request}`]: { ...mergeRequest, state: theirs } });

  expect(await client.readPullRequest(7)).toEqual({
    number: 7,
    url: mergeRequest.web_url,
    state,
    draft: false,
    title: 'Add a wick',
    body: '',
    branch: 'rumo/wick',
    commit,
    checks: [],
    comments: [],
  });
});

test("reads notes and verdicts, without GitLab's own notes", async () => {
  const position = { head_sha: commit, old_path: 'old.js', new_path: 'new.js' };
  const { client } = await startGitLab({
    [`GET ${request}/discussions`]: [
      { notes: [note, { ...note, id: 2, system: true }] },
      {
        notes: [
          { ...note, id: 3, resolved: true, position: { ...position, old_line: 4, new_line: 5 } },
        ],
      },
      { notes: [{ ...note, id: 4, position: { ...position, old_line: 4, new_line: null } }] },
    ],
    [`GET ${request}/approvals`]: { approved_by: [{ user: { ...user, username: 'ana' } }] },
    [`GET ${request}/reviewers`]: [reviewer, { ...reviewer, state: 'unreviewed' }],
  });

  expect((await client.readPullRequest(7)).comments).toMatchObject([
    { author: 'rui', text: 'Why?', path: null, url: `${mergeRequest.web_url}#note_1` },
    { path: 'new.js', line: 5, side: 'new', commit, isResolved: true },
    { path: 'old.js', line: 4, side: 'old', isResolved: false },
    { author: 'ana', verdict: 'approved' },
    { author: 'rui', verdict: 'changes_requested' },
  ]);
});

test('a second reading is all conditional, and finds a note that starts a new page', async () => {
  const discussions = Array.from({ length: 200 }, (_, id) => ({ notes: [{ ...note, id }] }));
  const { client, exchanges } = await startGitLab({ [`GET ${request}/discussions`]: discussions });

  const first = await client.readPullRequest(7);
  const asked = exchanges.length;
  expect(await client.readPullRequest(7)).toEqual(first);
  expect(exchanges.slice(asked).map((one) => one.status)).toEqual(Array(asked).fill(304));

  discussions.push({ notes: [{ ...note, id: 200 }] });
  expect((await client.readPullRequest(7)).comments).toHaveLength(201);
});

test('a link to a next page elsewhere is not followed there', async () => {
  const elsewhere = await startStandIn();
  const link = `<${elsewhere.origin}/discussions?page=2>; rel="next"`;
  const { client } = await startGitLab({
    [`GET ${request}/discussions`]: ({ url }) =>
      url.searchParams.has('page') ? reply(200, [{ notes: [note] }]) : reply(200, [], { link }),
  });

  expect((await client.readPullRequest(7)).comments).toHaveLength(1);
  expect(elsewhere.exchanges).toEqual([]);
});

test('reads the newest run of each job and status once', async () => {
  const { client } = await startGitLab({
    [`GET ${request}`]: withPipeline(),
    [`GET ${project}/pipelines/40/jobs`]: [
      { ...job, id: 5 },
      { ...job, id: 6, name: 'lint', allow_failure: true },
    ],
    [`GET ${project}/pipelines/40/bridges`]: [
      { id: 7, name: 'docs', status: 'success', web_url: job.web_url },
    ],
    [`GET ${project}/repository/commits/${commit}/statuses`]: [
      status,
      { ...status, id: 1, name: 'test', status: 'success' },
      { ...status, id: 5, name: 'test', status: 'failed', target_url: null },
    ],
  });

  expect(await checksOf(client)).toMatchObject([
    { name: 'docs', status: 'passed' },
    { name: 'lint', status: 'skipped' },
    { name: 'scan', status: 'pending', summary: 'Scanning', url: status.target_url },
    { id: 'job-5', name: 'test', status: 'failed', summary: 'script failure', url: job.web_url },
  ]);
});

test("a pipeline counts if it ran on a trial merge of the commit, and not if it is an earlier commit's", async () => {
  const sha = 'b'.repeat(40);
  const { client, routes } = await startGitLab({
    [`GET ${request}`]: withPipeline({ sha }),
    [`GET ${project}/pipelines/40/jobs`]: [job],
    [`GET ${project}/repository/commits/${sha}`]: { parent_ids: ['c'.repeat(40), commit] },
  });
  expect(await checksOf(client)).toEqual([]);

  routes[`GET ${request}`] = withPipeline({ sha, ref: 'refs/merge-requests/7/merge' });
  expect(await checksOf(client)).toMatchObject([{ name: 'test', status: 'failed' }]);

  routes[`GET ${project}/repository/commits/${sha}`] = { parent_ids: ['c'.repeat(40)] };
  expect(await checksOf(client)).toEqual([]);
});

test('a pipeline that failed without a job that can be read is itself a failed check', async () => {
  const forbidden = reply(403, { message: '403 Forbidden' });
  const { client } = await startGitLab({
    [`GET ${request}`]: withPipeline({ yaml_errors: 'jobs:test has no script' }),
    [`GET ${project}/pipelines/40/jobs`]: forbidden,
    [`GET ${project}/repository/commits/${commit}/statuses`]: forbidden,
  });

  expect(await checksOf(client)).toMatchObject([
    { status: 'failed', summary: 'jobs:test has no script' },
  ]);
});

test("reads a job's log as a terminal would show it", async () => {
  const trace =
    'section_start:1767225600:step_script\r\u001b[0K$ npm test\n10%\r100%\n\u001b[31;1mERROR: Job failed\u001b[0;m\n';
  const { client } = await startGitLab({ [`GET ${project}/jobs/5/trace`]: trace });

  expect(await client.readLog({ id: 'job-5' })).toBe('$ npm test\n100%\nERROR: Job failed');
  expect(await client.readLog({ id: 'job-2' })).toBeNull();
});

test('reads an issue', async () => {
  const { client } = await startGitLab({ [`GET ${project}/issues/3`]: issue });

  const { web_url: url, title, description: body } = issue;
  expect(await client.readIssue(3)).toEqual({ number: 3, url, title, body });
});
