import { limits } from '@rumo/contract';
import {
  eventually,
  longSleep,
  previewHandle,
  previewLeftovers,
  previewServer,
  runCommand,
} from '@rumo/testing';
import { expect, test } from 'vitest';
import { building, overwrite } from '../../test/building.ts';
import { startWithEngine } from '../../test/harness.ts';

const files = { 'server.cjs': previewServer, 'index.html': 'Old', 'deps.txt': 'old' };
const { rumo, model, connect, executing } = await startWithEngine(files);
const { merged } = building(model);
await connect();

const previewCommand = 'node server.cjs';
const leavesNothing = (project) =>
  eventually(() => previewLeftovers(rumo.ctx.dataDir, project.id).length === 0, 'no folder');
const shows = (preview, file, text) =>
  eventually(async () => (await preview.visit(file)).text === text, `${file} to be ${text}`);

async function started(subject) {
  const preview = previewHandle(rumo.admin, subject);
  await preview.start();
  return preview;
}

test("a task's preview serves what its diff shows, follows that without a restart, and ends with the task", async () => {
  const sleep = longSleep();
  const project = await executing({ previewCommand: `${sleep.command} & ${previewCommand}` });
  const again = runCommand('printf Newer > index.html; rm deps.txt');
  model.scriptEach({ Page: [overwrite('index.html', 'New'), 'Done.', again, 'Done.'] });
  const task = await project.task('Page');
  await task.reaches('in_review');
  const preview = await started(task);
  // A script need not wait for it to start.
  expect(await preview.visit('/')).toMatchObject({ status: 200, text: 'New' });
  expect(await preview.start()).toMatchObject({
    status: 'running',
    commit: (await task.diff()).commit,
  });

  await task.send('Again');
  await shows(preview, '/', 'Newer');
  expect((await preview.visit('/deps.txt')).status).toBe(404);
  const { log } = await eventually(async () => {
    const latest = await preview.read();
    return latest.log.includes('Listening') && latest;
  });
  expect(log).toBe(`$ ${sleep.command} & ${previewCommand}\nListening\n`);

  await task.merge();
  await preview.reaches('finished');
  await leavesNothing(project);
  expect(sleep.count()).toBe(0);
  expect((await rumo.admin.post(preview.route)).body.code).toBe('task_finished');
});

test("a workstream's preview follows its tip, is set up again when an input changes, and ends when it closes", async () => {
  const project = await executing({
    previewCommand,
    setupCommand: 'cp deps.txt installed',
    setupInputs: ['deps.txt'],
  });
  const workstream = await project.workstream('Site');
  const preview = await started(workstream);
  await shows(preview, '/installed', 'old');

  await merged(workstream, 'Deps', { 'deps.txt': 'new' });
  await shows(preview, '/installed', 'new');
  await workstream.post('abandon');
  await preview.reaches('finished');
  await leavesNothing(project);
});

test("the setup is reused, and sees an agent's files only once a person has let that agent onto the network", async () => {
  const project = await executing({ previewCommand, setupCommand: 'cp deps.txt installed' });
  model.scriptEach({
    Deps: [overwrite('deps.txt', 'new'), 'Done.', runCommand('true', true), 'Done.'],
  });
  const task = await project.task('Deps');
  await task.reaches('in_review');
  const preview = await started(task);
  expect((await preview.visit('/installed')).text).toBe('old');
  expect((await preview.read()).log).not.toContain('cp deps.txt');

  await preview.stop();
  await task.send('Install it');
  await task.decide({ decision: 'approve' });
  await task.reaches('in_review');
  await preview.start();
  expect((await preview.visit('/installed')).text).toBe('new');
});

test.each([
  ['exited', { previewCommand: 'echo Broken; exit 3' }, /Broken\n+\[Exit code 3\]$/],
  [
    'never_listened',
    { previewCommand: 'echo Thinking; sleep 999', commandTimeoutSeconds: 1 },
    /Thinking/,
  ],
  [
    'setup_failed',
    { previewCommand, setupCommand: 'echo No luck; false' },
    /No luck\n\[Exit code 1\]/,
  ],
])('a preview that ends as %s says so, with its log', async (status, settings, log) => {
  const project = await executing(settings);
  const preview = await started(await project.workstream('Site'));
  expect(await preview.reaches(status)).toMatchObject({
    isLive: false,
    log: expect.stringMatching(log),
  });
  expect(await preview.visit('/')).toMatchObject({
    status: 503,
    text: expect.stringContaining(status),
  });
  await leavesNothing(project);
});

test("the command sees neither the socket that leads to it nor Rumo's port", async () => {
  const look = 'find /tmp ~ . -type s -not -name proxy';
  const call = `node -e "fetch('${rumo.url}/api/health').then(() => console.log('reached'), () => console.log('refused'))"`;
  const project = await executing({ previewCommand: `${look}; ${call}` });
  const preview = await started(await project.workstream('Site'));
  const { log } = await preview.reaches('exited');
  expect(log.split('\n').slice(1).filter(Boolean)).toEqual(['refused', '[Exit code 0]']);
});

test('a request keeps a preview running, and without one it ends', async () => {
  const project = await executing({ previewCommand });
  const workstream = await project.workstream('Site');
  const preview = await started(workstream);
  await preview.reaches('running');
  const pass = (minutes) =>
    rumo.sql(
      `UPDATE previews SET last_used_at = last_used_at - $2 * interval '1 minute' WHERE id = $1`,
      workstream.id,
      minutes,
    );

  for (const _ of [1, 2]) {
    await pass(limits.previewIdleMinutes - 5);
    expect((await preview.visit('/')).status).toBe(200);
  }
  const [{ is_fresh }] = await rumo.sql(
    `SELECT last_used_at > now() - interval '5 minutes' AS is_fresh FROM previews WHERE id = $1`,
    workstream.id,
  );
  expect(is_fresh).toBe(true);
  await pass(limits.previewIdleMinutes);
  await preview.reaches('idle');
  await leavesNothing(project);
});
