import { callTool, git, writeFile } from '@rumo/testing';
import { expect, test } from 'vitest';
import { building, done } from './building.ts';
import { dialogue, startWithEngine, systemPrompt } from './harness.ts';

const { rumo, model, connect, executing } = await startWithEngine();
const { admin } = rumo;
const { written, merged } = building(model);
await connect();

const filesOn = ({ source }, branch) =>
  source.git('diff', '--name-only', `trunk...${branch}`).split('\n');
const codeOf = async (answer) => (await answer).body.code;

test('two workstreams ship apart, each on its own base, and the default one stays empty', async () => {
  const project = await executing();
  const { source } = project;
  source.git('branch', 'release');
  source.commit({ 'next.txt': 'next\n' });
  const dimmer = await project.workstream('Add a dimmer');
  const fix = await project.workstream('修复 灯芯', { baseBranch: 'release' });
  const first = await merged(dimmer, 'Dim', { 'dimmer.js': 'dim' });
  await merged(fix, 'Wick', { 'wick.js': 'wick' });

  expect([await dimmer.paths(), await fix.paths()]).toEqual([['dimmer.js'], ['wick.js']]);
  expect(await fix.deliver()).toMatchObject({ branch: 'rumo/修复-灯芯', baseBranch: 'release' });
  expect(source.git('diff', '--name-only', 'release', 'rumo/修复-灯芯')).toBe('wick.js');
  expect(await dimmer.read()).toMatchObject({
    undeliveredTasks: 1,
    lastDelivery: null,
    tasks: { total: 1, merged: 1 },
  });
  expect(await codeOf(admin.post(`${project.route}/execution/deliver`))).toBe('nothing_to_deliver');
  const across = { title: 'Across', description: '', workstreamId: fix.id, dependsOn: [first.id] };
  expect((await admin.post(`${project.route}/tasks`, across)).body.errors).toMatchObject([
    { field: 'dependsOn' },
  ]);

  await dimmer.deliver();
  source.git('merge', '--squash', 'rumo/add-a-dimmer');
  source.git('commit', '-m', 'Squashed');
  await dimmer.reaches('shipped');
  expect(await dimmer.paths()).toEqual(['dimmer.js']);
  expect((await fix.read()).status).toBe('open');
  expect(
    await codeOf(
      admin.post(`${project.route}/tasks`, { ...across, workstreamId: dimmer.id, dependsOn: [] }),
    ),
  ).toBe('workstream_closed');
  const shipped = await admin.must('GET', `${project.route}/workstreams?status=shipped`);
  expect(shipped.items.map(({ id }) => id)).toEqual([dimmer.id]);
});

test("a small change is typed, and shipped in one action, with one run of the check and a commit that is the person's", async () => {
  const project = await executing({ checkCommand: 'test -e README.md' });
  const { source } = project;
  source.commit({}, 'fix(wick): trim it (#12)');
  const person = await rumo.person({ project, role: 'maintainer', name: 'Test Maintainer' });
  const asking = await project.open('criativa');
  const text = 'please fix the typo\nit is in the notes';
  model.script([
    writeFile('notes.md', 'Lantern\n'),
    done('fix(docs): spell the name right\n\nIt had two t.'),
  ]);

  const request = () =>
    person.post(`${asking.route}/build`, { text }, { 'Idempotency-Key': 'once' });
  const [{ body: built }, { body: again }] = [await request(), await request()];
  expect(again).toEqual(built);
  expect(built).toMatchObject({
    session: { id: project.session.id },
    workstream: { title: 'please fix the typo', originSessionId: asking.id },
    task: { origin: 'request', description: text, workstreamId: built.workstream.id },
  });
  const task = rumo.task(built.task);
  await task.reaches('in_review');
  expect(systemPrompt(model.requests[0])).toMatch(/^- fix\(wick\): trim it$/m);

  const { lastDelivery, check } = await person.must('POST', `${task.route}/ship`, {});
  expect(lastDelivery.branch).toBe('rumo/fix-docs-spell-the-name-right');
  expect(check).toMatchObject({ commit: lastDelivery.commit, exitCode: 0 });
  expect(source.git('log', '--format=%an <%ae>%n%B', `trunk..${lastDelivery.branch}`)).toBe(
    `Test Maintainer <${person.email}>\nfix(docs): spell the name right\n\nIt had two t.\n\nAssisted-by: Rumo dev agent (scripted)`,
  );
  expect((await project.session.types()).filter((type) => type === 'command.started')).toHaveLength(
    1,
  );
});

test("a commit has the person's edit of the message, and never the prompt", async () => {
  const project = await executing();
  model.script([writeFile('notes.md', 'x\n'), 'Done.']);
  const built = await admin.must('POST', `${project.session.route}/build`, {
    text: 'hey, do the thing',
  });
  const workstream = rumo.workstream(built.workstream);
  await rumo.task(built.task).merge();
  const edited = await written(workstream, 'More', { 'more.md': 'x' }, done('Proposed'));
  await edited.post('merge', { message: ' Edited\r\n\r\n# Why\r\n' });

  const { branch } = await workstream.deliver();
  expect([branch, (await workstream.read()).title]).toEqual([
    'rumo/update-notes-md',
    'Update notes.md',
  ]);
  const messages = project.source.git('log', '--format=%B', `trunk..${branch}`);
  expect(messages.replaceAll(/\n*Assisted-by.*/g, '')).toBe('Edited\n\n# Why\n\nUpdate notes.md');
});

test('the Criativo reads the tip of the workstream that its plan made, and can add tasks to it', async () => {
  const project = await executing();
  const session = await project.open('criativa');
  const propose = (title, more = {}) =>
    callTool('propose_plan', {
      title,
      brief: 'Why.',
      tasks: [{ key: 'a', title, description: '' }],
      ...more,
    });
  model.scriptEach({
    conversation: [
      propose('Dimmer'),
      '',
      callTool('read_file', { path: 'dimmer.js' }),
      propose('Knob', { continuesWorkstream: true }),
      '',
    ],
    Dimmer: [writeFile('dimmer.js', 'ten levels\n'), 'Done.'],
    Knob: [writeFile('knob.js', 'knob\n'), 'Done.'],
  });
  const accept = async (workstreamId) =>
    (await admin.must('POST', `${session.route}/plan/accept`, { workstreamId })).items[0];

  await session.ideate('A dimmer');
  const first = await accept('new');
  expect(await accept('new')).toMatchObject({ id: first.id });
  await rumo.task(first).merge();
  const turn = await session.ask('Now also a knob');

  expect(turn.payloads('turn.started')).toMatchObject([
    { branch: `workstream:${first.workstreamId}` },
  ]);
  expect(dialogue(model.requests.at(-1)).join('\n')).toContain('ten levels');
  expect(turn.payloads('plan.proposed')).toMatchObject([{ workstreamId: first.workstreamId }]);
  await rumo.task(await accept(first.workstreamId)).merge();
  expect(await rumo.workstream({ ...first, id: first.workstreamId }).paths()).toEqual([
    'dimmer.js',
    'knob.js',
  ]);
});

test('a task that is taken back before delivery leaves no trace, after it is undone by a commit, and either can be retried', async () => {
  const project = await executing();
  const workstream = await project.workstream('Lights');
  const secret = await merged(workstream, 'Secret', { 'secret.txt': 'x' });
  const lamp = await merged(workstream, 'Lamp', { 'lamp.txt': 'x' });
  await merged(workstream, 'Wick', { 'wick.txt': 'x' });
  const subjects = async () =>
    project.source
      .git('log', '--format=%s', `trunk..${(await workstream.deliver()).branch}`)
      .split('\n');

  expect(await secret.post('revert')).toMatchObject({ status: 'cancelled', isReverted: true });
  expect((await workstream.read()).undeliveredTasks).toBe(2);
  expect(await subjects()).toEqual(['Wick', 'Lamp']);
  await Promise.all([lamp.post('revert'), lamp.post('revert')]);
  expect(await subjects()).toEqual(['Revert "Lamp"', 'Wick', 'Lamp']);
  expect(filesOn(project, 'rumo/lights')).toEqual(['wick.txt']);

  model.scriptEach({ Secret: ['Done.'] });
  await secret.post('retry');
  expect(await secret.merge()).toMatchObject({ status: 'merged', isReverted: false });
  expect(await workstream.paths()).toEqual(['secret.txt', 'wick.txt']);
});

test('a task that later work has built on is not taken back, and says where', async () => {
  const workstream = await (await executing()).workstream('Lights');
  const first = await merged(workstream, 'One', { 'lamp.txt': 'one' });
  await merged(workstream, 'Two', { 'lamp.txt': 'two' });
  const { commit } = await workstream.read();

  expect((await admin.post(`${first.route}/revert`)).body).toMatchObject({
    code: 'revert_conflict',
    detail: expect.stringContaining('lamp.txt'),
  });
  expect([await first.status(), (await workstream.read()).commit]).toEqual(['merged', commit]);
});

test('an abandoned workstream keeps its merged and its unfinished work, and goes on when it is reopened', async () => {
  const project = await executing();
  const workstream = await project.workstream('Lights');
  await merged(workstream, 'Lamp', { 'lamp.txt': 'x' });
  const unfinished = await written(workstream, 'Wick', { 'wick.txt': 'x' });

  expect((await workstream.post('abandon')).status).toBe('abandoned');
  expect([await unfinished.status(), await workstream.paths()]).toEqual([
    'cancelled',
    ['lamp.txt'],
  ]);
  for (const route of [`${unfinished.route}/retry`, `${workstream.route}/deliver`])
    expect(await codeOf(admin.post(route))).toBe('workstream_closed');
  expect(await codeOf(admin.delete(project.route))).toBe('only_copy');

  await workstream.post('reopen');
  model.scriptEach({ Wick: ['Done.'] });
  await unfinished.post('retry');
  await unfinished.merge();
  expect(filesOn(project, (await workstream.deliver()).branch)).toEqual(['lamp.txt', 'wick.txt']);
});

test('in a provisioned project, workstreams that are delivered together both reach the base', async () => {
  const project = await rumo.project();
  await project.activate();
  const both = [await project.workstream('One'), await project.workstream('Two')];
  for (const each of both) await merged(each, each.title, { [`${each.title}.txt`]: 'x' });

  await Promise.all(both.map((each) => each.deliver()));
  expect(git(project.clonePath, 'ls-tree', '--name-only', project.baseBranch).split('\n')).toEqual(
    expect.arrayContaining(['One.txt', 'Two.txt']),
  );
  for (const each of both)
    expect([(await each.read()).status, await each.paths()]).toEqual([
      'shipped',
      [`${each.title}.txt`],
    ]);
});
