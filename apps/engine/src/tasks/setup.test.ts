import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { eventually, runCommand, writeFile } from '@rumo/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const { rumo, model, connect, executing } = await startWithEngine();
const { admin } = rumo;
await connect();

async function serve() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.end(`package ${request.url}\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => void server.close());
  return { asked, host: `127.0.0.1:${server.address().port}` };
}
const [registry, stranger] = [await serve(), await serve()];

const setupsOf = async (...tasks) =>
  (await Promise.all(tasks.map((task) => task.payloads('command.ended'))))
    .flat()
    .filter(({ purpose }) => purpose === 'setup');
const outputsOf = async (...tasks) => (await setupsOf(...tasks)).map(({ output }) => output);
const keptOf = ({ id }) => path.join(rumo.ctx.dataDir, 'setups', id);

async function tryOnBase(project, commands = {}) {
  await admin.must('POST', `${project.route}/trial`, commands);
  return eventually(async () => {
    const { trial } = await admin.must('GET', `${project.route}/trial`);
    return trial.status === 'ended' && trial;
  }, 'the trial');
}

test('three tasks built and merged run the setup once, and none can spoil it for another', async () => {
  const project = await executing({
    files: { 'deps/list': 'a' },
    setupCommand: 'mkdir lib; echo $PWD | tee lib/a > ~/cache',
    setupInputs: ['deps'],
    checkCommand: 'test "$(cat lib/a ~/cache | uniq)" = $PWD',
  });
  const names = ['A', 'B', 'C', 'Later'];
  const spoil = (name) =>
    runCommand(`cat lib/a ~/cache > ${name}; echo spoilt | tee -a lib/a ~/cache`);
  model.scriptEach(Object.fromEntries(names.map((name) => [name, [spoil(name), 'Done.']])));
  const tasks = await Promise.all(['A', 'B', 'C'].map((name) => project.task(name)));
  for (const task of tasks) {
    await task.merge();
    await task.reaches('merged');
  }
  const later = await project.task('Later');
  await later.reaches('in_review');

  expect(await setupsOf(...tasks, later)).toHaveLength(1);
  expect((await later.diff()).files).toMatchObject([
    { path: 'Later', patch: expect.stringMatching(/@@\n\+\/workspace\n\+\/workspace\n$/) },
  ]);
});

test('a changed input or command runs the setup again, and only the last three results are kept', async () => {
  const project = await executing({
    files: { 'app/.deps': '1' },
    setupCommand: 'cat app/.deps',
    setupInputs: ['**/*deps'],
  });
  const outputs = [];
  for (const change of [
    () => project.set({}),
    () => project.source.commit({ 'other.txt': '' }),
    () => project.source.commit({ 'app/.deps': '2' }),
    () => project.set({ setupCommand: 'cat app/.deps; true' }),
    () => project.source.commit({ 'app/.deps': '3' }),
  ]) {
    await change();
    model.scriptEach({ Any: [writeFile('a', ''), 'Done.'] });
    const task = await project.task('Any');
    await task.reaches('in_review');
    outputs.push(await outputsOf(task));
  }
  expect(outputs).toEqual([['1'], [], ['2'], ['2'], ['3']]);
  expect(readdirSync(keptOf(project))).toHaveLength(3);

  await admin.must('DELETE', `${project.route}?force=true`);
  expect(existsSync(keptOf(project))).toBe(false);
});

describe('with no inputs named and no host allowed, the setup', () => {
  test("sees an agent's files only once a person has let that agent onto the network", async () => {
    const project = await executing({
      files: { 'deps.txt': 'old' },
      setupCommand: 'cat deps.txt | tee installed',
      checkCommand: 'cat installed',
    });
    model.scriptEach({
      Deps: [
        runCommand('printf new > deps.txt'),
        'Done.',
        runCommand('true', true),
        'Done.',
        'Done.',
      ],
    });
    const task = await project.task('Deps');
    expect((await task.reaches('in_review')).check.output).toBe('old');
    await task.send('Install it');
    await task.decide({ decision: 'approve' });
    expect((await task.reaches('in_review')).check.output).toBe('new');
    expect(await outputsOf(task)).toEqual(['old', 'new']);
    expect(readdirSync(keptOf(project))).toHaveLength(1);
  });

  test('runs on the change itself before it merges, so a change that breaks it never lands', async () => {
    const project = await executing({
      setupCommand: '! ls broken',
      checkCommand: 'true',
      autoMerge: true,
    });
    model.scriptEach({ Break: [writeFile('broken', ''), 'Done.', 'It works for me.', 'Really.'] });
    const task = await project.task('Break');
    expect((await task.reaches('blocked')).blocker).toMatchObject({
      code: 'check_failed',
      detail: '$ ! ls broken\nbroken\n[Exit code 1]',
    });
    expect(await setupsOf(task)).toHaveLength(2);
  });
});

test('a setup that fails on the base blocks the task before any model is called, and is not kept', async () => {
  const project = await executing({ setupCommand: 'echo no such package; false' });
  model.scriptEach({});
  const { blocker } = await (await project.task('Any')).reaches('blocked');
  expect(blocker).toEqual({ code: 'setup_failed', detail: 'no such package\n[Exit code 1]' });
  expect(model.requests).toEqual([]);
  expect(existsSync(keptOf(project))).toBe(false);
});

describe('a task that changes the dependencies', () => {
  // A sandbox has a loopback of its own, so only the proxy leads to these servers.
  const curl = "curl --noproxy ''";
  const installing = (more) =>
    executing({
      files: { 'deps.txt': `${registry.host}/wick\n` },
      setupCommand: `xargs ${curl} -fsS < deps.txt > installed`,
      setupInputs: ['deps.txt'],
      checkCommand: 'test $(wc -l < installed) = $(wc -l < deps.txt)',
      ...more,
    });
  const add = (address) => [runCommand(`echo ${address} >> deps.txt`), 'Done.', 'Stuck.', 'Stuck.'];

  test("is told which host was refused, and merges once the setup's own host is allowed", async () => {
    const project = await installing();
    model.scriptEach({ Oil: add(`${registry.host}/oil`) });
    const task = await project.task('Oil');
    expect((await task.reaches('blocked')).refusedHosts).toEqual([registry.host]);
    expect(model.toldTo('Oil').join()).toContain(`refused the connection to ${registry.host}`);
    expect(registry.asked).not.toContain('/oil');

    const { setupHosts, allowedHosts } = await admin.must('GET', project.route);
    expect({ setupHosts, allowedHosts }).toEqual({ setupHosts: [registry.host], allowedHosts: [] });
    await project.set({ allowedHosts: setupHosts });
    await task.post('check');
    expect((await task.merge()).status).toBe('merged');
    expect(registry.asked.filter((each) => each === '/oil')).toHaveLength(1);
    expect(await task.payloads('approval.requested')).toEqual([]);
  });

  test("reaches no other host, at the merge either, and its hosts are never offered as the project's", async () => {
    const project = await installing({ allowedHosts: [registry.host], checkCommand: 'true' });
    await project.set({ setupCommand: `xargs ${curl} -s < deps.txt > installed` });
    model.scriptEach({ First: [writeFile('a', ''), 'Done.'], Odd: add(`${stranger.host}/odd`) });
    const [first, odd] = [await project.task('First'), await project.task('Odd')];
    await odd.reaches('in_review');
    await first.merge();
    await odd.merge();

    expect((await odd.reaches('merged')).refusedHosts).toEqual([stranger.host]);
    expect(stranger.asked).toEqual([]);
    expect((await admin.must('GET', project.route)).setupHosts).toEqual([registry.host]);
  });

  test('needs no allowed host if it only edits an input', async () => {
    const project = await installing();
    model.scriptEach({ Tidy: [runCommand('sed -i "s/$/ /" deps.txt'), 'Done.'] });
    const task = await project.task('Tidy');
    expect((await task.merge()).status).toBe('merged');
  });
});

describe('a trial on the base', () => {
  test('runs what was typed, saves none of it, and leaves a setup that tasks reuse', async () => {
    const project = await rumo.project();
    const commands = {
      setupCommand: `curl -s ${registry.host}/tried > lib`,
      checkCommand: 'cat lib; false',
    };
    expect(await tryOnBase(project, commands)).toMatchObject({
      setup: { exitCode: 0 },
      check: { exitCode: 1, output: 'package /tried\n' },
    });
    expect(await admin.must('GET', project.route)).toMatchObject({
      setupCommand: null,
      setupHosts: [registry.host],
    });

    await project.set({ ...commands, checkCommand: 'cat lib' });
    await project.activate();
    model.scriptEach({ Any: [writeFile('a', ''), 'Done.'] });
    const task = await project.task('Any');
    await task.reaches('in_review');
    expect(await setupsOf(task)).toEqual([]);
    expect((await tryOnBase(project)).setup).toMatchObject({ exitCode: 0 });
  });

  test('replaces one that is running, and stops at a setup that fails', async () => {
    const project = await executing({ setupCommand: 'sleep 600', checkCommand: 'true' });
    await admin.must('POST', `${project.route}/trial`, {});
    await eventually(
      async () => (await admin.must('GET', `${project.route}/trial`)).trial.commit,
      'a start',
    );
    expect(await tryOnBase(project, { setupCommand: 'echo no; false' })).toMatchObject({
      setup: { exitCode: 1, output: 'no\n' },
      check: null,
      failure: null,
    });
    await expect.poll(project.leftovers, { timeout: 30_000 }).toEqual([]);
  });
});
