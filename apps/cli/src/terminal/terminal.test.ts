import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import {
  adminToken,
  bin,
  callTool,
  eventually,
  git,
  heldStep,
  makeRepository,
  refuse,
  runCommand,
  scratchFolder,
  sessionHandle,
  startModelServer,
  startProduct,
  writeFile,
} from '@rumo/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runClient, startCuttableProxy } from '../../test/terminal.ts';

let rumo, model, source, project, env;
const start = (args, more = {}) => runClient(args, { cwd: source.path, env, ...more });
const run = (args, more?) => start(args, more).ended;
const lastRequest = () => JSON.stringify(model.requests.at(-1).messages);
const counting = Array.from({ length: 60 }, (_, index) => `w${index}`).join(' ');
const slowly = { chunkSize: 4, latency: 20 };

beforeAll(async () => {
  [rumo, model] = await Promise.all([startProduct(), startModelServer()]);
  await rumo.connect({ baseUrl: model.url });
  source = makeRepository();
  project = await rumo.project({ source: source.path });
  env = { RUMO_URL: rumo.url, RUMO_TOKEN: adminToken };
});
afterAll(() => Promise.all([rumo.stop(), model.close()]));

test('in a pipe, stdout is the plain answer, and a link goes on in the same session', async () => {
  model.script([
    callTool('read_file', { path: 'README.md' }),
    'It \x1b[2Jlights.\x1b]0;title\x07',
    'Yes.',
  ]);
  const first = await run(['ask', 'review', 'this', '--name', 'Review'], { input: '+new line\n' });
  expect(first).toMatchObject({ code: 0, stdout: 'It lights.\n' });
  expect(first.stderr).not.toContain('\x1b');
  expect(lastRequest()).toContain('review this\\n\\n```\\n+new line');

  const link = first.stderr.trim().split('\n').at(-1);
  const second = await run(['ask', 'Sure?', '--session', link, '--json'], { cwd: undefined });
  expect(JSON.parse(second.stdout)).toMatchObject({
    answer: 'Yes.',
    url: link,
    session: { kind: 'consultiva', name: 'Review' },
  });
});

test('long input and files are attached, and uncommitted work is read', async () => {
  model.always('Seen.');
  source.write({ 'notes.txt': 'not committed yet' });
  const args = [
    'ask',
    'Why?',
    '--ref',
    'working',
    '--file',
    'README.md',
    '--file',
    'src/lantern.js',
    '--json',
  ];
  const { session } = JSON.parse((await run(args, { input: 'a log line\n'.repeat(9000) })).stdout);
  const [{ payload }] = await sessionHandle(rumo.admin, session).events();
  expect(payload.attachments.map(({ name }) => name)).toEqual([
    'README.md',
    'lantern.js',
    'stdin.txt',
  ]);
  expect(lastRequest()).toContain('not committed yet');
});

test('an idle input is left out, and a closed pipe ends quietly', async () => {
  model.always('Unread.');
  const asking = start(['ask', 'Hello?'], { input: null });
  asking.child.stdout.destroy();
  const { code, stderr } = await asking.ended;
  expect(code).toBe(0);
  expect(stderr).toMatch(/^Standard input was silent/);
  expect(stderr).not.toContain('EPIPE');
});

test('a refusal names its cause, has its exit code, and leaves no session', async () => {
  const { length } = await project.sessions();
  const ended = await Promise.all([
    run(['ask', 'Hi', '--session', `#${project.initialSessionId.slice(0, 8)}`]),
    run(['ask', 'Hi', '--file', 'absent.txt']),
    run(['ask', 'Hi', '--ref', 'no-such-branch']),
    run(['sessions'], { env: {} }),
  ]);
  expect(ended.map(({ code, stdout, stderr }) => [code, stdout, stderr])).toEqual([
    [2, '', expect.stringContaining('is a creative session')],
    [2, '', expect.stringContaining('absent.txt cannot be read: no such file')],
    [1, '', expect.stringContaining('no-such-branch')],
    [3, '', expect.stringMatching(/rumo serve.*rumo login URL/s)],
  ]);
  expect(await project.sessions()).toHaveLength(length);
});

test('a dropped connection loses and doubles nothing', async () => {
  const proxy = await startCuttableProxy(rumo.port);
  model.script([counting], slowly);
  const asking = start(['ask', 'Count', '--stream'], { env: { ...env, RUMO_URL: proxy.url } });
  await asking.shows('w3 ');
  proxy.cut();
  expect(await asking.ended).toMatchObject({ code: 0, stdout: `${counting}\n` });
});

test('what a retry takes back never reaches a pipe', async () => {
  const takeBack = () => {
    model.script(['The second try.']);
    return counting;
  };
  model.script([takeBack], { ...slowly, truncateAfterChunks: 20 });
  expect(await run(['ask', 'Count'])).toMatchObject({ code: 0, stdout: 'The second try.\n' });
});

test('in a terminal the answer streams, and Ctrl-C stops it', async () => {
  model.script([counting], { chunkSize: 4, latency: 300 });
  const asking = start(['ask', 'Count'], { inTerminal: true, env: { ...env, NO_COLOR: '1' } });
  await asking.shows('w1');
  asking.child.stdin.write('\x03');
  const { code, stdout } = await asking.ended;
  expect(code).toBe(130);
  expect(stdout).toMatch(/Waiting for the agent.*w0 w1.*Stopped\.\r\nhttp:\S+\/s\/\w{8}\r\n$/s);
  expect(stdout).not.toMatch(/\[\d+m|w59/);
});

test("Ctrl-C leaves another person's turn running", async () => {
  const held = heldStep('For the other.');
  model.script([held.step]);
  const session = await project.open('consultiva');
  const other = await session.send('First');
  await held.reached;
  const asking = start(['ask', 'Second', '--session', session.hashtag]);
  await eventually(
    async () => (await session.types()).filter((type) => type === 'message.sent').length === 2,
    'the second message',
  );
  asking.child.kill('SIGINT');
  expect((await asking.ended).code).toBe(130);
  held.release();
  expect(await session.turn(other)).toMatchObject({ outcome: 'completed' });
  const ends = (await session.events()).filter(({ type }) => type === 'turn.ended');
  expect(ends.map(({ payload }) => payload.outcome)).toEqual(['stopped', 'completed']);
});

test('a build tells of an approval and of a limit, and exits by its outcome', async () => {
  await rumo.admin.must('PATCH', '/installation/command-limits', { diskMib: 10 });
  const fill = runCommand('head -c 20M /dev/zero > ~/big');
  model.scriptEach({
    'Add a wick': [runCommand('true', true), fill, writeFile('wick.txt', 'wick'), 'Added.'],
    'Add oil': [refuse(401, 'Wrong key')],
  });
  const building = start(['build', 'Add a wick', '--wait']);
  await building.shows("waits for a person's approval: true");
  const [task] = (await rumo.admin.must('GET', `${project.route}/tasks`)).items;
  await rumo.task(task).decide({ decision: 'approve' });
  const { code, stdout, stderr } = await building.ended;
  expect([code, stdout]).toEqual([
    0,
    `${rumo.url}/s/${task.sessionId.slice(0, 8)}/tasks/1/changes\n`,
  ]);
  expect(stderr).toMatch(/disk limit of 10 MiB.*write_file wick.txt.*Added\..*review it/s);

  const blocked = await run(['build', 'Add oil', '--wait', '--json']);
  expect(blocked).toMatchObject({
    code: 4,
    stderr: expect.stringContaining('refused the API key'),
  });
  expect(JSON.parse(blocked.stdout)).toMatchObject({
    task: { status: 'blocked' },
    session: { kind: 'criativa' },
  });
});

test('a checkout that is no project can be added, and is then found from wherever it is', async () => {
  const other = makeRepository({ name: 'beacon' });
  const local = (args, cwd) => run([...args, '--data-dir', rumo.dataDir], { cwd, env: {} });
  expect(await local(['sessions'], other.path)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('run: rumo add'),
  });
  const added = JSON.parse((await local(['add', '--json'], other.path)).stdout).project;

  const [link, worktree, clone] = ['link', 'worktree', 'clone'].map((name) =>
    path.join(scratchFolder(), name),
  );
  symlinkSync(other.path, link);
  other.git('worktree', 'add', worktree);
  git(other.path, 'clone', `file://${link}/.git/`, clone);
  const listings = await Promise.all(
    [path.join(link, 'src'), worktree, clone].map((cwd) => local(['sessions'], cwd)),
  );
  for (const { stdout } of listings)
    expect(stdout).toMatch(new RegExp(`^#${added.initialSessionId.slice(0, 8)}\tcreative\t.*\n$`));
  expect((await local(['ask', 'Hi', '--ref', 'working'], worktree)).stderr).toContain(
    'git diff HEAD | rumo ask',
  );
});

test('a login is hidden as it is typed, kept from other users, and used only at its own address', async () => {
  const home = { HOME: scratchFolder('home'), XDG_CONFIG_HOME: scratchFolder('config') };
  const login = start(['login', `127.0.0.1:${rumo.port}/settings`], {
    env: home,
    inTerminal: true,
  });
  await login.shows('Paste it here');
  login.child.stdin.write(`${adminToken}\r`);
  const { code, stdout } = await login.ended;
  expect(code).toBe(0);
  expect(stdout).not.toContain(adminToken);
  expect(statSync(/The token is in (\S+)/.exec(stdout)[1]).mode & 0o777).toBe(0o600);

  expect((await run(['sessions'], { env: home })).code).toBe(0);
  const elsewhere = await startCuttableProxy(rumo.port);
  expect(await run(['sessions'], { env: { ...home, RUMO_URL: elsewhere.url } })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('There is no token for'),
  });
});

test('listing sessions loads neither the server nor a schema', async () => {
  const folder = scratchFolder('coverage');
  await run(['sessions'], { env: { ...env, NODE_V8_COVERAGE: folder } });
  const [report] = readdirSync(folder);
  const loaded = JSON.parse(readFileSync(path.join(folder, report), 'utf8'))
    .result.filter(({ url }) => url.startsWith('file:'))
    .map(({ url }) => readFileSync(new URL(url), 'utf8'))
    .join('');
  expect(loaded).toContain('listRecentSessions');
  expect(loaded.match(/ZodError|PrismaClient/)?.[0]).toBeUndefined();
  expect(loaded.length).toBeLessThan(150_000);
});

test("an editor's agent can ask, search and read, and is offered nothing else", async () => {
  const client = new Client({ name: 'editor', version: '1' });
  const home = { PATH: process.env.PATH, HOME: scratchFolder('home') };
  await client.connect(
    new StdioClientTransport({
      command: bin,
      args: ['mcp'],
      cwd: source.path,
      env: { ...home, ...env },
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name, input) =>
    (await client.callTool({ name, arguments: input })).content[0].text;
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'ask',
    'search_sessions',
    'read_session',
  ]);

  const held = heldStep('Too late.');
  model.script(['It burns paraffin.', held.step]);
  const [, hashtag] = /^It burns paraffin.\n\nSession (#\w{8})/.exec(
    await call('ask', { question: 'What fuel?' }),
  );
  expect(await call('search_sessions', { query: 'paraffin' })).toContain(hashtag);
  expect(await call('read_session', { hashtag })).toMatch(/What fuel\?.*It burns paraffin/s);
  expect(await call('ask', { question: 'Build it', session: project.initialSessionId })).toContain(
    'is a creative session',
  );

  const abandoned = call('ask', { question: 'And then?', session: hashtag }).catch(() => {});
  await held.reached;
  await Promise.all([client.close(), abandoned]);
  const session = await rumo.admin.must('GET', `/hashtags/${hashtag.slice(1)}`);
  expect((await sessionHandle(rumo.admin, session).events()).at(-1).payload).toEqual({
    outcome: 'stopped',
  });
  held.release();
});
