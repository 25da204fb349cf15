// test/fixtures/README.md says how the archive was made.
import {
  git,
  preparedDataFolder,
  runCommand,
  sessionHandle,
  startModelServer,
  writeFile,
} from '@rumo/testing';
import { expect, onTestFinished, test } from 'vitest';
import { fixture, runOn, serve, spawnOn } from '../../test/backups.ts';

const baseMerge = 'Merge main into the work done here';
const leftAs = {
  Delivered: 'merged',
  Merged: 'merged',
  'Wins the conflict': 'merged',
  'Before the base moved': 'merged',
  Queued: 'queued',
  Working: 'working',
  'Resolving its conflict': 'working',
  'Being checked': 'working',
  'Being merged': 'working',
  'Awaiting approval': 'awaiting_approval',
  'In review': 'in_review',
  'Resolved its conflict': 'in_review',
  [baseMerge]: 'in_review',
  Stopped: 'blocked',
  'Refused by the model': 'blocked',
  'Failed its check': 'blocked',
  'Lost its dependency': 'blocked',
  Cancelled: 'cancelled',
};

const fileOf = (title) => `${title.toLowerCase().replaceAll(' ', '-')}.txt`;
const fromScratch = (title) => [title, [writeFile(fileOf(title), `${title}\n`), 'Done.']];

/** No agent writes again what it wrote before the backup, so work that is lost stays lost. */
const workLeft = {
  ...Object.fromEntries(
    ['Queued', 'Refused by the model', 'Lost its dependency', 'Planned'].map(fromScratch),
  ),
  Merged: ['Done.'],
  Working: ['Done.'],
  Stopped: ['Done.'],
  Cancelled: ['Done.'],
  'Awaiting approval': ['Done.'],
  'Failed its check': [runCommand('rm wet'), 'Done.'],
  'Resolving its conflict': [writeFile('two.txt', 'first\nsecond\n'), 'Done.'],
};

async function deliverFiles({ admin }, { id, clonePath }) {
  const { branch } = await admin.must('POST', `/projects/${id}/execution/deliver`);
  const files = git(clonePath, 'ls-tree', '-r', '--name-only', branch).split('\n');
  return Object.fromEntries(
    files.map((file) => [file, git(clonePath, 'show', `${branch}:${file}`)]),
  );
}

test('tasks that a released Rumo left in each state are all carried on to delivery', async () => {
  const installation = { dataDir: preparedDataFolder(), env: { RUMO_RATE_LIMIT: '0' } };
  expect((await runOn(installation, 'restore', fixture('tasks-in-each-state.rumo'))).code).toBe(0);
  // The engine starts later, once the connection leads to this test's model.
  const rumo = await serve({ ...installation, flags: ['--no-engine'] });
  const { admin } = rumo;
  const list = async (route) => (await admin.must('GET', route)).items;
  const projects = await list('/projects');
  const [beacon, lantern] = await Promise.all(
    ['Beacon', 'Lantern'].map((name) =>
      admin.must('GET', `/projects/${projects.find((each) => each.name === name).id}`),
    ),
  );
  const found = (await Promise.all(projects.map(({ id }) => list(`/projects/${id}/tasks`)))).flat();
  expect(Object.fromEntries(found.map(({ title, status }) => [title, status]))).toEqual(leftAs);
  // Its integration branch is now its default workstream, and the server's keys are shared as they were.
  expect(found.filter(({ workstreamId, projectId }) => workstreamId !== projectId)).toEqual([]);
  expect(await list(`/projects/${lantern.id}/workstreams`)).toMatchObject([
    {
      id: lantern.id,
      isDefault: true,
      status: 'open',
      commit: expect.any(String),
      undeliveredTasks: 2,
      lastDelivery: { branch: expect.stringMatching(/-1$/) },
    },
  ]);
  expect(await admin.must('GET', '/installation')).toEqual({
    ownTokensOnly: false,
    isUndecided: true,
  });
  const task = (title) => rumo.task(found.find((each) => each.title === title));

  expect((await admin.must('GET', `${task('In review').route}/evidence`)).check).toMatchObject({
    exitCode: 0,
  });
  expect(lantern.holdOnFlags).toBe(false);
  await task('Merged').post('revert');
  expect((await admin.must('GET', `/projects/${lantern.id}/execution`)).undeliveredTasks).toBe(1);

  const model = await startModelServer();
  onTestFinished(() => model.close());
  model.scriptEach(workLeft);
  const [connection] = await list('/connections');
  await admin.must('PATCH', `/connections/${connection.id}`, { baseUrl: model.url });
  const engine = spawnOn(installation, 'engine', '--api-url', rumo.url);
  onTestFinished(() => engine.stop());

  await task('Awaiting approval').decide({ decision: 'approve' });
  for (const title of [
    'Stopped',
    'Refused by the model',
    'Failed its check',
    'Cancelled',
    'Merged',
  ])
    await task(title).post('retry');
  const { session, awaiting } = (await list('/needs-you')).find(
    (need) => need.session.projectId === lantern.id,
  );
  expect(awaiting).toBe('plan');
  const accepted = await admin.must(
    'POST',
    `${sessionHandle(admin, session).route}/plan/accept`,
    {},
  );
  found.push(...accepted.items);

  for (const { title, status } of found.toSorted((a, b) => a.number - b.number)) {
    if ((status !== 'merged' || title === 'Merged') && title !== 'Being merged')
      await task(title).merge();
    await task(title).reaches('merged');
  }

  const withOwnFile = found.filter(
    ({ projectId, title }) => projectId === lantern.id && title !== 'Wins the conflict',
  );
  expect(await deliverFiles(rumo, lantern)).toEqual({
    ...Object.fromEntries(withOwnFile.map(({ title }) => [fileOf(title), title])),
    'README.md': '# Lantern',
    'one.txt': 'first\nsecond',
    'two.txt': 'first\nsecond',
  });
  expect(await deliverFiles(rumo, beacon)).toEqual({
    'README.md': '# Beacon',
    'before-the-base-moved.txt': 'Before the base moved\nEdited by hand',
  });
}, 300_000);
