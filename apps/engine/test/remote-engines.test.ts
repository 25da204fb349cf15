import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { engineToken, startTestApi } from '@rumo/api/testing';
import {
  callTool,
  eventually,
  git,
  heldStep,
  leftovers,
  makeRepository,
  previewHandle,
  previewServer,
  runCommand,
  scratchFolder,
  startFlakyLink,
  startModelServer,
} from '@rumo/testing';
import { pino } from 'pino';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startEngine } from '../src/index.ts';
import { building, overwrite } from './building.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const model = await startModelServer();
afterAll(() => model.close());
await rumo.connect({ baseUrl: model.url });
const { written } = building(model);

const listEngines = async () => (await admin.must('GET', '/engines')).items;

async function startOwn(name, dataDir = scratchFolder('engine')) {
  const link = await startFlakyLink(rumo.url);
  const sandbox = rumo.ctx.sandbox.settings;
  const log = pino({ level: 'error' });
  const stop = startEngine({ apiUrl: link.url, engineToken, dataDir, name, sandbox, log });
  onTestFinished(async () => {
    link.mend();
    await stop();
    link.close();
    await rumo.sql('DELETE FROM engines');
  });
  const read = async () => (await listEngines()).find((each) => each.name === name);
  const { id } = await eventually(read, `the engine ${name}`);
  const cache = path.join(dataDir, 'engine');
  const drain = (isDraining) => admin.must('PATCH', `/engines/${id}`, { isDraining });
  return { link, stop, read, drain, dataDir, cache };
}

async function executing(settings = {}, files?) {
  const source = makeRepository({ files });
  const project = await rumo.project({ source: source.path });
  await project.set(settings);
  return { ...project, source, session: await project.activate() };
}

const changesOf = async (task) => (await task.diff()).files.map((file) => file.path);

test('an engine with a folder of its own answers, builds, previews and merges, and the server gets all of it', async () => {
  const engine = await startOwn('far');
  expect(await engine.read()).toMatchObject({
    status: 'working',
    sharesFolder: false,
    sandboxProblem: null,
  });
  const project = await executing(
    { checkCommand: 'cat index.html', previewCommand: 'node server.cjs' },
    { 'server.cjs': previewServer, 'index.html': 'Old' },
  );
  project.source.git('switch', '--create', 'later');
  project.source.commit({}, 'Made since');
  project.source.git('switch', 'main');
  project.source.write({ draft: 'Uncommitted' });
  model.script([
    callTool('git_log', { ref: 'later' }),
    callTool('read_file', { path: 'draft' }),
    'Read.',
  ]);
  const turn = await (await project.open('consultiva')).ask('Look', { ref: 'working' });
  expect(JSON.stringify(turn.payloads('tool.returned'))).toMatch(/Made since.*Uncommitted/);

  const task = await written(project, 'Page', { 'index.html': 'New' });
  const [{ logId }] = await task.payloads('task.checked');
  expect(await admin.must('GET', `${project.route}/logs/${logId}`)).toBe('New');
  const preview = previewHandle(admin, task);
  await preview.start();
  expect(await preview.visit('/')).toMatchObject({ status: 200, text: 'New' });
  expect((await preview.openSocket(admin.headers)).greeting).toContain('Hello');

  await task.merge();
  const { branch } = await project.deliver();
  expect(project.source.git('show', `${branch}:index.html`)).toBe('New');
  for (const folder of [engine.cache, rumo.ctx.dataDir])
    await eventually(() => leftovers(folder, project.id).length === 0, `nothing left in ${folder}`);
  expect(existsSync(path.join(rumo.ctx.dataDir, 'worktrees', project.id))).toBe(false);
});

test('a task stays with its worktree, moves when that engine drains, and never goes on in files that it has left', async () => {
  const local = await startOwn('near', rumo.ctx.dataDir);
  const project = await executing({}, { '.gitignore': 'kept\n' });
  const task = await written(project, 'Work', { kept: 'near', one: '1' });
  const [first, second] = [await startOwn('first'), await startOwn('second')];

  async function change(command) {
    model.scriptEach({ Work: [runCommand(`cat kept; ${command}`), 'Done.'] });
    await task.post('request-changes', { text: 'More' });
    await task.reaches('in_review');
    return (await task.payloads('tool.returned')).at(-1).output;
  }
  expect(await change('touch two')).toMatch(/^near/);

  await Promise.all([local.drain(true), second.drain(true)]);
  expect(await change('printf first > kept; rm one')).toContain('No such file');
  await second.drain(false);
  expect(await change('touch three')).toMatch(/^first/);
  await first.drain(true);
  await change('rm two');
  const moves = { four: [second, first], five: [first, local] };
  for (const [file, [from, to]] of Object.entries(moves)) {
    await Promise.all([from.drain(true), to.drain(false)]);
    expect(await change(`touch ${file}`)).toContain('No such file');
  }
  expect(await changesOf(task)).toEqual(['five', 'four', 'three']);
});

test('another engine goes on from the last finished step, and the lost one can change nothing', async () => {
  const lost = await startOwn('lost');
  const project = await executing({}, { large: Buffer.alloc(2_000_000) });
  const late = heldStep(overwrite('late', 'x'));
  const moveLarge = runCommand('printf 1 > first; mv large moved');
  model.scriptEach({ Work: [moveLarge, late.step, runCommand('cp first second'), 'Done.'] });
  const task = await project.task('Work');
  await late.reached;
  expect(await lost.read()).toMatchObject({ load: { task: 1, conversation: 0 } });
  expect((await admin.must('GET', '/metrics')).replaceAll(/id="[^"]+",/g, '').split('\n')).toEqual(
    expect.arrayContaining([
      'rumo_engine_status{name="lost",status="working"} 1',
      'rumo_engine_sandbox_works{name="lost"} 1',
      'rumo_engine_runs{name="lost",group="task"} 1',
    ]),
  );
  const { fencingToken } = await rumo.ctx.db.run.findFirst({ where: { taskId: task.id } });

  lost.link.cut();
  await rumo.sql(
    `UPDATE runs SET lease_expires_at = now(); UPDATE engines SET last_seen_at = now() - interval '1 minute'`,
  );
  expect((await lost.read()).status).toBe('lost');
  await startOwn('next');
  await task.reaches('in_review');
  lost.link.mend();
  late.release();

  const headers = { 'Fencing-Token': fencingToken };
  const branch = `/internal/sessions/${project.session.id}/branch`;
  expect((await rumo.engine.send('PUT', branch, { commit: null }, headers)).body.code).toBe(
    'stale_run',
  );
  const push = '/internal/git/info/refs?service=git-receive-pack';
  expect((await rumo.engine.send('GET', push, undefined, headers)).status).toBe(409);
  await lost.stop();
  // A large new file waits for the end of a turn, so the one that it was made from must not be gone.
  expect(await changesOf(task)).toEqual(['first', 'second']);
  expect(model.toldTo('Work').join()).toContain('Large new files');
  const clone = path.join(rumo.ctx.dataDir, 'repositories', `${project.id}.git`);
  expect(git(clone, 'for-each-ref', '--format=%(refname)').split('\n')).toEqual([
    'refs/heads/main',
    'refs/rumo/integration',
    `refs/rumo/tasks/${task.id}`,
  ]);
});

test('a task has the very same log when the first answer to each of its writes is lost', async () => {
  const { link } = await startOwn('flaky');
  async function build() {
    const project = await executing({ checkCommand: 'cat one' });
    const task = await written(project, 'Work', { one: '1', two: '2' });
    await task.merge();
    await task.reaches('merged');
    return (await task.events()).map(({ type }) => type);
  }
  const undisturbed = await build();

  const counts = new Map();
  link.loseAnswers((request) => {
    const [, route] =
      /^(?:POST|PUT) \S+\/(steps|events|result|branch|integration|source) /.exec(request) ?? [];
    if (route) counts.set(route, (counts.get(route) ?? 0) + 1);
    return route !== undefined && counts.get(route) % 2 === 1;
  });
  expect(await build()).toEqual(undisturbed);
  expect(counts.size).toBe(6);
});

test("a step whose files cannot reach the server has no result, and blocks the task with git's reason", async () => {
  const { link } = await startOwn('refused');
  link.loseAnswers((request) => request.includes('git-receive-pack'));
  model.scriptEach({ Work: [overwrite('one', '1'), 'Done.'] });
  const task = await (await executing()).task('Work');
  expect((await task.reaches('blocked')).blocker).toMatchObject({
    code: 'repository_unavailable',
    detail: expect.stringContaining(link.url),
  });
  expect(await task.payloads('tool.returned')).toEqual([]);

  link.loseAnswers(() => false);
  model.scriptEach({ Work: ['Done.'] });
  await task.post('retry');
  await task.reaches('in_review');
  expect(await changesOf(task)).toEqual(['one']);
});

test('a failure that a maintainer has accepted on one engine stays accepted on another', async () => {
  const first = await startOwn('first');
  const checkCommand = '! ls failing | sed "s/^/not ok - /" | grep .';
  const project = await executing({ checkCommand }, { 'failing/old': '' });
  model.scriptEach({ Work: [overwrite('failing/new', ''), ...Array(8).fill('Done.')] });
  const task = await project.task('Work');
  await task.reaches('blocked');

  await first.drain(true);
  await startOwn('second');
  await task.post('merge', { pastFailingCheck: true });
  await task.reaches('merged');
});

test('when it starts, an engine removes what it held of a deleted project, and keeps the rest', async () => {
  const engine = await startOwn('tidy');
  const [gone, kept] = [await executing(), await executing()];
  for (const project of [gone, kept]) await written(project, 'Work', { one: '1' });
  await engine.stop();
  await admin.must('DELETE', `${gone.route}?force=true`);

  await startOwn('tidy', engine.dataDir);
  const held = (folder) => readdirSync(path.join(engine.cache, folder));
  await eventually(() => !held('repositories').includes(`${gone.id}.git`), 'the cache to go');
  expect(held('worktrees')).not.toContain(gone.id);
  expect(held(`worktrees/${kept.id}`)).toHaveLength(2);
});
