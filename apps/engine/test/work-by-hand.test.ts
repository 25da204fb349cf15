import { heldStep, writeFile } from '@rumo/testing';
import { expect, test } from 'vitest';
import { building, done, overwrite } from './building.ts';
import { startWithEngine } from './harness.ts';

const { rumo, model, connect, executing } = await startWithEngine({
  'lamp.txt': 'off\n',
  'dos.txt': '\uFEFFone\r\ntwo\r\n',
  link: { link: 'lamp.txt' },
});
const { admin } = rumo;
const { written, merged } = building(model);
await connect();

const edit = async (task, path, content, commit?) =>
  admin.put(`${task.route}/files`, { path, content, commit: commit ?? (await task.diff()).commit });
const checkpoints = async (task) => (await admin.must('GET', `${task.route}/checkpoints`)).items;
const added = async (task, query = '') =>
  Object.fromEntries(
    (await admin.must('GET', `${task.route}/diff${query}`)).files.map(({ path, patch }) => [
      path,
      patch.match(/(?<=^\+).*/gm)?.join(),
    ]),
  );

test("an edit is the person's, is checked, starts no agent when it fails, and the agent is told of it", async () => {
  const project = await executing({ checkCommand: '! grep broken lamp.txt' });
  const person = await rumo.person({ project, role: 'developer' });
  const task = await written(project, 'Light', { 'lamp.txt': 'on\n' });
  const { commit } = await task.read();
  await project.set({ autoMerge: true });
  model.scriptEach({ Light: [overwrite('lamp.txt', 'mended\n'), 'Done.'] });

  await person.must('PUT', `${task.route}/files`, {
    path: 'lamp.txt',
    content: 'bright\n',
    commit,
  });
  const edited = await task.reaches('in_review');
  expect(edited).toMatchObject({ isByHand: true, check: { commit: edited.commit, exitCode: 0 } });
  expect((await task.events()).find(({ type }) => type === 'task.edited').actor.id).toBe(person.id);
  expect((await edit(task, 'lamp.txt', 'late\n', commit)).body.code).toBe('review_outdated');

  await edit(task, 'lamp.txt', 'broken\n');
  expect([(await task.reaches('blocked')).blocker.code, model.requests]).toEqual([
    'check_failed',
    [],
  ]);
  await task.post('retry');
  await task.reaches('merged');
  expect(model.toldTo('Light')[0]).toContain('A person has edited lamp.txt');
});

test("an edit keeps a file's mark and line ends, and one that cannot be made changes nothing", async () => {
  const project = await executing();
  const task = await written(project, 'Light', { 'lamp.txt': 'on\n' });
  const { commit } = await task.read();
  for (const path of ['../out', '.git/config', 'link', 'lamp.txt/inner', '.'])
    expect((await edit(task, path, 'x')).status, path).toBeOneOf([404, 422]);
  expect((await edit(task, 'lamp.txt', 'on\n')).body).toMatchObject({
    commit,
    status: 'in_review',
  });

  await edit(task, 'dos.txt', 'one\n2\n');
  await task.merge();
  const { branch } = await project.deliver();
  expect(project.source.git('cat-file', '-s', `${branch}:dos.txt`)).toBe(
    String(Buffer.byteLength('\uFEFFone\r\n2\r\n')),
  );
});

test('a task goes back to any checkpoint, a stopped turn too, and going back can be undone', async () => {
  const task = await written(await executing(), 'Light', { 'lamp.txt': 'one\n' });
  const held = heldStep('Never');
  model.scriptEach({ Light: [writeFile('stopped.txt', 'two\n'), held.step] });
  await task.post('request-changes', { text: 'More' });
  await held.reached;
  expect((await edit(task, 'lamp.txt', 'x')).body.code).toBe('not_in_review');
  await task.stop();
  held.release();
  await edit(task, 'lamp.txt', 'three\n');
  await task.reaches('in_review');

  const [byHand, stopped, first] = await checkpoints(task);
  expect([byHand, stopped, first]).toMatchObject([
    { cause: 'edit', path: 'lamp.txt' },
    { cause: 'turn' },
    { cause: 'turn', reviewedBy: [expect.any(String)] },
  ]);
  for (const [{ commit }, files] of [
    [first, { 'lamp.txt': 'one' }],
    [stopped, { 'lamp.txt': 'one', 'stopped.txt': 'two' }],
    [byHand, { 'lamp.txt': 'three', 'stopped.txt': 'two' }],
  ]) {
    await task.post('restore', { commit });
    await task.reaches('in_review');
    expect(await added(task)).toEqual(files);
  }
  expect(
    (await admin.post(`${task.route}/restore`, { commit: first.baseCommit })).body.errors,
  ).toMatchObject([{ field: 'commit' }]);
});

test("going back takes the agent's account and commit message back too", async () => {
  const task = await written(
    await executing(),
    'Light',
    { 'lamp.txt': 'on\n' },
    `First. ${done('Light it')}`,
  );
  model.scriptEach({ Light: [writeFile('fan.txt', ''), `Second. ${done('Add a fan too')}`] });
  await task.post('request-changes', { text: 'More' });
  await task.reaches('in_review');
  const [second, first] = await checkpoints(task);
  for (const [{ commit }, account, message] of [
    [first, 'First. Done.', 'Light it'],
    [second, 'Second. Done.', 'Add a fan too'],
  ]) {
    await task.post('restore', { commit });
    expect([
      (await task.reaches('in_review')).message,
      (await admin.must('GET', `${task.route}/evidence`)).account,
    ]).toEqual([message, account]);
  }

  model.scriptEach({ Light: ['Fine.'] });
  await task.send('And now?');
  await task.reaches('in_review');
  expect(model.toldTo('Light')[0].match(/A person has \w+/g)).toEqual(['A person has changed']);
});

test('work that other tasks merged meanwhile is not shown as new, and not undone by going back', async () => {
  const project = await executing({ checkCommand: '! test -e other.txt || ! test -e clash.txt' });
  const task = await written(project, 'Light', { 'lamp.txt': 'on\n', 'clash.txt': 'x\n' });
  await edit(task, 'lamp.txt', 'dim\n');
  await task.reaches('in_review');
  const [{ commit: seen }] = await checkpoints(task);
  await merged(project, 'Other', { 'other.txt': 'other\n' });
  await task.post('merge');
  await task.reaches('blocked');
  await edit(task, 'lamp.txt', 'bright\n');
  await task.reaches('blocked');
  expect(await added(task, `?since=${seen}`)).toEqual({ 'lamp.txt': 'bright' });

  await project.set({ checkCommand: null });
  await task.post('restore', { commit: seen });
  await task.merge();
  const { branch } = await project.deliver();
  expect(
    ['lamp.txt', 'other.txt'].map((path) => project.source.git('show', `${branch}:${path}`)),
  ).toEqual(['dim', 'other']);
});
