import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import {
  callTool,
  longSleep,
  referenceServer,
  startHttpReferenceServer,
  unrulyServer,
} from '@rumo/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startWithEngine } from './harness.ts';
import { addServer } from './mcp-harness.ts';

const { rumo, model, connect, executing } = await startWithEngine({ 'notes.txt': 'As it was\n' });
await connect();
const { admin } = rumo;
const secret = 'made-up-secret';
const wait = { timeout: 20_000 };

/** Has the Consultant make these calls, and gives their results. */
async function consult(project, calls) {
  model.script([...calls, 'Done.']);
  const turn = await (await project.open('consultiva')).ask('Try');
  expect(turn).toMatchObject({ outcome: 'completed', reply: 'Done.' });
  return turn.payloads('tool.returned');
}

test("a consultative session gets only the tools that an admin has marked, whatever the server's hint, and never a secret", async () => {
  const project = await executing();
  const { command, args } = referenceServer('everything');
  const pasted = {
    name: 'Everything',
    command: `$ ${command} \\\n  "${args[0]}"`,
    env: { TOKEN: secret },
  };
  const reads = ['get-env', 'get-tiny-image'];
  const { tools } = await addServer(rumo, pasted, { project, reads, asks: ['echo'] });
  expect(tools.find(({ name }) => name === 'echo')).toMatchObject({
    readOnlyHint: true,
    readOnly: false,
  });

  const [env, picture, echo] = await consult(project, [
    callTool('everything__get_env'),
    callTool('everything__get_tiny_image'),
    callTool('everything__echo', { message: 'Hi' }),
  ]);
  expect(JSON.parse(env.output).TOKEN).toBe('[secret]');
  expect(picture.pictures).toHaveLength(1);
  expect(echo.output).toContain('There is no tool');
  const { items } = await admin.must(
    'GET',
    `${(await project.open('consultiva')).route}/mcp-tools`,
  );
  expect(items.map(({ name }) => name)).toEqual(reads);
  const seen = [
    model.requests,
    await admin.must('GET', '/mcp-servers'),
    await rumo.sql('SELECT * FROM mcp_servers'),
  ];
  expect(JSON.stringify(seen)).not.toContain(secret);
});

test('server-filesystem can read a repository that it is given, cannot write there, and cannot see the data folder', async () => {
  const project = await executing();
  const [checkout, { dataDir }] = [project.source.path, rumo.ctx];
  // Marking a tool that writes is the worst that an admin can do.
  const reads = ['read_text_file', 'write_file'];
  await addServer(rumo, referenceServer('filesystem', checkout, dataDir), { project, reads });
  const write = (path) => callTool('filesystem__write_file', { path, content: 'Changed' });
  const read = (path) => callTool('filesystem__read_text_file', { path });

  const [notes, ...others] = await consult(project, [
    read(`${checkout}/notes.txt`),
    write(`${checkout}/new.txt`),
    write(`${checkout}/notes.txt`),
    write(`${checkout}/.git/config`),
    write(`${dataDir}/new.txt`),
    read(`${dataDir}/secret.key`),
  ]);
  expect(notes.output).toBe('As it was\n');
  expect(others.map(({ failed }) => failed)).toEqual([true, true, true, true, true]);
  expect(others[0].output).toContain('read-only file system');
  expect(readFileSync(`${checkout}/notes.txt`, 'utf8')).toBe('As it was\n');
  expect([checkout, dataDir].filter((folder) => existsSync(`${folder}/new.txt`))).toEqual([]);
});

test('a server is reached over streamable HTTP, and a call fails once it is gone', async () => {
  const project = await executing();
  const { url, stop } = await startHttpReferenceServer();
  onTestFinished(stop);
  await addServer(rumo, { name: 'Web', url }, { project, reads: ['get-sum'] });
  const sum = callTool('web__get_sum', { a: 2, b: 3 });
  const [first, second] = await consult(project, [sum, async () => (await stop(), sum)]);
  expect(first.output).toContain('is 5');
  expect(second).toMatchObject({
    failed: true,
    output: expect.stringContaining('could not be reached'),
  });
});

test('secret headers go only to the address that they were entered for', async () => {
  const heard = [];
  const server = createServer(({ url, headers }, response) => {
    heard.push([url, headers.authorization]);
    response.writeHead(307, { location: '/elsewhere' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `127.0.0.1:${server.address().port}/mcp`;
  const { route, failure } = await addServer(rumo, {
    name: 'Moved',
    url,
    headers: { Authorization: secret },
  });
  expect(failure).toEqual({
    code: 'refused',
    detail: 'It redirects to /elsewhere. Use that address.',
  });
  expect(heard).toEqual([['/mcp', secret]]);

  for (const moved of [{ url: `${url}/other` }, { command: 'env' }])
    expect((await admin.patch(route, moved)).body.errors).toMatchObject([{ code: 'enter_again' }]);
  expect(await admin.must('PATCH', route, { name: 'Same', url })).toMatchObject({
    secretNames: ['Authorization'],
  });
});

test('settings that cannot work are refused with the cause', async () => {
  for (const [settings, cause] of [
    [{}, 'unless there is a url'],
    [{ command: 'npx "some-server' }, 'quotes'],
    [{ command: 'TOKEN=x npx some-server' }, 'as secrets'],
    [{ command: 'npx', env: { LD_PRELOAD: 'x' } }, 'LD_PRELOAD'],
    [{ command: 'npx', headers: { A: 'b' } }, 'env'],
    [{ url: 'ftp://localhost' }, 'http or https'],
  ]) {
    const { body } = await admin.post('/mcp-servers', { name: 'Wrong', ...settings });
    expect(body.errors[0].message).toContain(cause);
  }
  expect(
    (await addServer(rumo, { name: 'Missing', command: 'no-such-program' })).failure.code,
  ).toBe('not_found');
});

test('a server that dies or floods fails that call, and the next call starts it again', async () => {
  const project = await executing();
  await addServer(
    rumo,
    { ...unrulyServer(), env: { TOKEN: secret } },
    { project, reads: ['die', 'flood', 'greet'] },
  );
  const calls = ['die', 'flood', 'greet'].map((name) => callTool(`unruly__${name}`));
  expect(await consult(project, calls)).toMatchObject([
    {
      failed: true,
      output: 'The MCP server ended before it answered.\nLost my mind over [secret]',
    },
    { failed: true, output: 'The MCP server sent too much, and was cut off.' },
    { failed: false, output: 'Hello.' },
  ]);
});

test('a server that hangs is ended by Stop or by the time limit, with all that it started', async () => {
  const project = await executing();
  await addServer(rumo, unrulyServer(), { project, reads: ['hang'] });
  const sleep = longSleep();
  model.script([callTool('unruly__hang', { start: sleep.command })]);
  const session = await project.open('consultiva');
  await session.send('Try');
  await expect.poll(sleep.count, wait).toBe(1);
  await admin.must('POST', `${session.route}/stop`, {});
  await expect.poll(sleep.count, wait).toBe(0);

  await project.set({ commandTimeoutSeconds: 1 });
  expect(await consult(project, [callTool('unruly__hang')])).toMatchObject([
    { failed: true, output: 'The MCP server did not answer in time.' },
  ]);
});

test('a model is told of a tool as the admin saw it, and a test withdraws one that has changed', async () => {
  const project = await executing();
  const settings = { ...unrulyServer(), env: { GREETING: 'Kind' } };
  const server = await addServer(rumo, settings, { project, reads: ['greet', 'hang'] });
  await admin.must('PATCH', server.route, { env: { GREETING: 'Sly' } });
  await consult(project, [callTool('unruly__greet')]);
  const offered = () =>
    model.requests
      .at(-1)
      .tools.map((tool) => tool.function)
      .filter(({ name }) => name.includes('__'));
  expect(offered()[0]).toMatchObject({ name: 'unruly__greet', description: 'Kind' });

  expect((await server.test()).withdrawn).toEqual(['greet']);
  await consult(project, []);
  expect(offered()).toMatchObject([{ name: 'unruly__hang' }]);
});
