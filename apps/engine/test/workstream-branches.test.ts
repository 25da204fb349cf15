import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { eventually, runCommand, scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { building, overwrite } from './building.ts';
import { startWithEngine } from './harness.ts';

const gates = scratchFolder('gates');
const { rumo, model, connect, executing } = await startWithEngine(undefined, { paths: [gates] });
const { admin } = rumo;
const { merged } = building(model);
await connect();

const branch = 'rumo/lights';

async function withLamp(settings?) {
  const project = await executing(settings);
  const { source } = project;
  const workstream = await project.workstream('Lights');
  const lamp = await merged(workstream, 'Lamp', { 'lamp.txt': 'lamp' });
  return {
    project,
    source,
    workstream,
    lamp,
    refusal: async () => (await admin.post(`${workstream.route}/deliver`)).body,
    subjects: () =>
      source.git('log', '--format=%s', '--first-parent', `trunk..${branch}`).split('\n'),
    files: () => source.git('diff', '--name-only', `trunk...${branch}`).split('\n'),
    /** Does something on the workstream's branch, as a person would. */
    onBranch: (work) => {
      source.git('switch', branch);
      const result = work();
      source.git('switch', 'trunk');
      return result;
    },
  };
}

test('the branch follows the title, and can be renamed, until it is first delivered', async () => {
  const { source, workstream, project } = await withLamp();
  source.git('branch', 'taken');
  const rename = async (name) => (await admin.patch(workstream.route, { branch: name })).body;

  expect((await workstream.set({ title: 'Luz à noite!' })).branch).toBe('rumo/luz-à-noite');
  expect((await project.workstream('luz à noite')).branch).toBe('rumo/luz-à-noite-2');
  await admin.must('GET', `${project.route}/branches`);
  for (const name of [
    'trunk',
    'TAKEN',
    'taken/more',
    'rumo/luz-à-noite-2',
    'a b',
    '--force',
    'a..b',
    '$(id)',
  ])
    expect((await rename(name)).errors, name).toMatchObject([{ field: 'branch' }]);
  await rename(' fix/lamp ');
  expect((await workstream.set({ title: 'Other' })).branch).toBe('fix/lamp');

  expect((await workstream.deliver()).commit).toBe(source.git('rev-parse', 'fix/lamp'));
  expect((await rename('fix/other')).code).toBe('already_delivered');
});

test("someone else's branch that has taken the name is left alone", async () => {
  const { source, workstream } = await withLamp();
  source.git('branch', branch);
  expect((await workstream.deliver()).branch).toBe('rumo/lights-2');
  expect(source.git('rev-parse', branch)).toBe(source.firstCommit);
});

test('a name that a person chose is not replaced when it has been taken', async () => {
  const { source, workstream, refusal } = await withLamp();
  await workstream.set({ branch: 'fix/lamp' });
  source.git('branch', 'fix');
  expect(await refusal()).toMatchObject({
    code: 'push_refused',
    detail: expect.stringContaining('Rename the branch'),
  });
});

test('the first delivery is a line on the newest base, and later ones fast-forward with what people pushed', async () => {
  const { source, workstream, onBranch, subjects, files } = await withLamp();
  source.commit({ 'base.txt': 'one' });
  const first = await workstream.deliver();
  expect([subjects(), first.baseCommit]).toEqual([['Lamp'], source.git('rev-parse', 'trunk')]);
  expect(await workstream.deliver()).toEqual(first);

  await merged(workstream, 'Wick', { 'wick.txt': 'wick' });
  const pushed = onBranch(() => source.commit({ 'theirs.txt': 'theirs' }));
  source.commit({ 'base.txt': 'two' });
  await workstream.deliver();

  expect(files()).toEqual(['lamp.txt', 'theirs.txt', 'wick.txt']);
  expect(source.git('rev-list', pushed, 'trunk', `^${branch}`)).toBe('');
});

test('a commit that was force-pushed off the branch does not come back', async () => {
  const { source, workstream, onBranch, files } = await withLamp();
  await merged(workstream, 'Key', { 'key.txt': 'secret' });
  const { commit: leaked } = await workstream.deliver();
  await merged(workstream, 'Wick', { 'wick.txt': 'wick' });
  onBranch(() => source.git('reset', '--hard', 'HEAD~'));

  await workstream.deliver();
  expect(files()).toEqual(['lamp.txt', 'wick.txt']);
  expect(source.git('rev-list', branch)).not.toContain(leaked);
});

test('a conflict with what people pushed becomes a task, after which the delivery holds their commit', async () => {
  const { source, workstream, onBranch, refusal } = await withLamp();
  await workstream.deliver();
  await merged(workstream, 'Ours', { 'lamp.txt': 'ours' });
  const pushed = onBranch(() => source.commit({ 'lamp.txt': 'theirs' }));
  model.script([overwrite('lamp.txt', 'both'), 'Done.']);

  expect((await refusal()).code).toBe('base_conflict');
  await (await workstream.taskFrom('conflict')).merge();
  await workstream.deliver();
  expect(source.git('show', `${branch}:lamp.txt`)).toBe('both');
  expect(source.git('rev-list', branch)).toContain(pushed);
});

test('work that fails the check once the base is merged in is not delivered, and no agent runs until a person asks', async () => {
  const checkCommand = '! test -e lamp.txt || ! test -e damp || test -e cover';
  const { source, workstream, refusal, files } = await withLamp({ checkCommand });
  source.commit({ damp: '' });
  model.script([runCommand('touch cover'), 'Done.']);

  for (const _ of ['first', 'again']) expect((await refusal()).code).toBe('not_checked');
  const check = await workstream.taskFrom('check');
  expect(await check.read()).toMatchObject({
    number: 2,
    status: 'blocked',
    blocker: { code: 'check_failed' },
  });
  expect([model.requests, source.git('branch', '--list', branch)]).toEqual([[], '']);

  await check.post('retry');
  await check.merge();
  const { commit } = await workstream.deliver();
  expect(files()).toEqual(['cover', 'lamp.txt']);
  expect((await workstream.read()).check).toEqual({ command: checkCommand, commit, exitCode: 0 });
});

test('a check that passes after the base has moved needs nobody, and a maintainer can go past one that fails', async () => {
  const { source, workstream, refusal } = await withLamp({ checkCommand: '! test -e damp' });
  source.commit({ dry: '' });
  const { commit } = await workstream.deliver();
  expect(await workstream.read()).toMatchObject({
    check: { commit, exitCode: 0 },
    tasks: { total: 1 },
    undeliveredTasks: 0,
  });

  source.commit({ damp: '' });
  expect((await refusal()).code).toBe('not_checked');
  await (await workstream.taskFrom('check')).post('merge', { pastFailingCheck: true });
  const past = await workstream.deliver();
  expect((await workstream.read()).check).toMatchObject({ commit: past.commit, exitCode: 1 });
});

test('a push rule is quoted and loses nothing, and taking the offending task back removes its commit', async () => {
  const { source, workstream, refusal, subjects } = await withLamp();
  const key = await merged(workstream, 'Key', { 'key.txt': 'secret' });
  const hook = `${source.path}/.git/hooks/pre-receive`;
  writeFileSync(hook, '#!/bin/sh\necho "key.txt holds a secret" >&2\nexit 1\n');
  chmodSync(hook, 0o755);

  expect(await refusal()).toMatchObject({
    code: 'push_refused',
    detail: expect.stringContaining('key.txt holds a secret'),
  });
  expect(await workstream.read()).toMatchObject({ undeliveredTasks: 2, lastDelivery: null });
  await key.post('revert');
  rmSync(hook);
  await workstream.deliver();
  expect(subjects()).toEqual(['Lamp']);
});

test('a base that makes one of its changes too does not take the rest of the work', async () => {
  const project = await executing();
  const { source } = project;
  const shared = await project.workstream('Shared');
  await merged(shared, 'Both', { 'own.txt': 'own', 'common.txt': 'common' });
  await shared.deliver();
  source.commit({ 'common.txt': 'common' });

  await shared.deliver();
  expect((await shared.read()).status).toBe('open');
  expect(source.git('diff', '--name-only', 'trunk', 'rumo/shared')).toBe('own.txt');
});

test('a branch that is forced back to the base has not shipped', async () => {
  const { source, workstream } = await withLamp();
  await workstream.deliver();
  source.git('branch', '--force', branch, 'trunk');
  for (const _ of ['takes the push in', 'looks again']) await workstream.deliver();
  expect((await workstream.read()).status).toBe('open');
});

test('a commit that is forced off the branch while the check runs does not come back', async () => {
  const { source, project, workstream, onBranch, files } = await withLamp();
  await merged(workstream, 'Key', { 'key.txt': 'secret' });
  await workstream.deliver();
  await merged(workstream, 'Wick', { 'wick.txt': 'wick' });
  await project.set({ checkCommand: `until test -e ${gates}/open; do sleep 0.1; done` });

  const delivering = workstream.deliver();
  await eventually(() => workstream.taskFrom('check'), 'the check');
  onBranch(() => source.git('reset', '--hard', 'HEAD~'));
  writeFileSync(`${gates}/open`, '');
  await delivering;
  expect(files()).toEqual(['lamp.txt', 'wick.txt']);
});

test('a delivered workstream whose base branch is deleted can be given another', async () => {
  const project = await executing();
  const { source } = project;
  source.git('branch', 'stacked');
  const workstream = await project.workstream('Above', { baseBranch: 'stacked' });
  await merged(workstream, 'Above', { 'above.txt': 'x' });
  await workstream.deliver();
  expect((await admin.patch(workstream.route, { baseBranch: 'trunk' })).body.code).toBe(
    'already_delivered',
  );

  source.git('branch', '--delete', 'stacked');
  source.commit({ 'base.txt': 'x' });
  expect((await admin.post(`${workstream.route}/deliver`)).body.detail).toContain(
    'for the workstream',
  );
  await workstream.set({ baseBranch: 'trunk' });
  expect(await workstream.deliver()).toMatchObject({ branch: 'rumo/above', baseBranch: 'trunk' });
});

test('a push that is rejected for any other reason has published nothing either', async () => {
  const { source, workstream, refusal, subjects } = await withLamp();
  const key = await merged(workstream, 'Key', { 'key.txt': 'secret' });
  source.git('config', 'receive.maxInputSize', '1');
  expect((await refusal()).code).toBe('push_refused');
  await key.post('revert');
  source.git('config', '--unset', 'receive.maxInputSize');
  await workstream.deliver();
  expect(subjects()).toEqual(['Lamp']);
});
