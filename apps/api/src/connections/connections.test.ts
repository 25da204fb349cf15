import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { confirmCall, freePort, refuse, scratchFolder, startModelServer } from '@rumo/testing';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { refusal, startTestApi } from '../../test/harness.ts';

const programs = scratchFolder();
const rumo = await startTestApi({ sandbox: { searchPath: programs, paths: [], variables: {} } });
const { admin } = rumo;
const model = await startModelServer();
afterAll(() => model.close());

const apiKey = 'sk-made-up-key';
const settings = { type: 'openai-compatible', baseUrl: model.url, apiKey };
const create = (fields = {}) =>
  admin.must('POST', '/connections', { name: 'Local', ...settings, ...fields });
const defaults = async () =>
  (await admin.must('GET', '/connections')).items.filter(({ isDefault }) => isDefault);

test('there is one default whenever there is any connection', async () => {
  expect(await admin.must('GET', '/connections/status')).toEqual({ connected: false, choices: [] });
  const [first, second] = [await create(), await create()];
  expect(await defaults()).toMatchObject([{ id: first.id }]);

  await admin.must('PATCH', `/connections/${second.id}`, { isDefault: true });
  expect(await defaults()).toMatchObject([{ id: second.id }]);
  await admin.must('DELETE', `/connections/${second.id}`);
  expect(await defaults()).toMatchObject([{ id: first.id }]);
});

test('a key is stored encrypted and never sent back', async () => {
  const created = await create();
  expect(created.hasApiKey).toBe(true);
  const everywhere = [
    created,
    await admin.must('GET', '/connections'),
    await rumo.sql('SELECT * FROM connections'),
  ];
  expect(JSON.stringify(everywhere)).not.toContain(apiKey);
  expect((await admin.must('PATCH', `/connections/${created.id}`, { apiKey: '' })).hasApiKey).toBe(
    false,
  );
});

test('a stored key cannot be pointed at another server', async () => {
  const { id } = await create();
  const baseUrl = `http://127.0.0.1:${await freePort()}`;
  const refused = refusal(400, 'invalid_request', 'apiKey');
  expect(await admin.patch(`/connections/${id}`, { baseUrl })).toMatchObject(refused);
  expect(
    await admin.post('/connections/test', { type: 'openai', baseUrl, connectionId: id }),
  ).toMatchObject(refused);
});

test('a coding agent needs a command, keeps its key to that command, and only it takes one', async () => {
  const agent = { name: 'Agent', type: 'acp' };
  expect(await admin.post('/connections', agent)).toMatchObject(
    refusal(400, 'invalid_request', 'command'),
  );
  expect(await admin.post('/connections', { ...settings, name: 'x', command: 'x' })).toMatchObject(
    refusal(400, 'invalid_request', 'command'),
  );

  const created = await admin.must('POST', '/connections', {
    ...agent,
    command: ' gemini ',
    args: ['--acp'],
    apiKey,
  });
  expect(created).toMatchObject({ command: 'gemini', args: ['--acp'], baseUrl: null });
  expect(await admin.patch(`/connections/${created.id}`, { args: [] })).toMatchObject(
    refusal(400, 'invalid_request', 'apiKey'),
  );
  expect((await admin.patch(`/connections/${created.id}`, { name: 'Renamed' })).status).toBe(200);
});

test('the presets say which agents are installed, and how to install the rest', async () => {
  writeFileSync(`${programs}/gemini`, '');
  const { items } = await admin.must('GET', '/connections/presets');
  expect(items.map(({ name, installed }) => [name, installed])).toEqual([
    ['Claude Code', false],
    ['Codex', false],
    ['Gemini CLI', true],
    ['opencode', false],
    ['Qwen Code', false],
  ]);
  expect(items[3].installCommand).toBe('npm install --global opencode-ai');
});

test('removing a connection undoes every choice of it', async () => {
  const { id } = await create();
  const project = await rumo.project();
  await project.set({ devConnectionId: id });
  await admin.must('DELETE', `/connections/${id}`);
  expect((await admin.must('GET', project.route)).devConnectionId).toBeNull();
});

test('before a removal, Rumo says which projects use the connection and what will answer them', async () => {
  const [{ id: connectionId }, other] = [await create(), await create()];
  const [{ id: defaultId }] = await defaults();
  const [byRole, bySession, byTask, byDefault] = [
    await rumo.project(),
    await rumo.project(),
    await rumo.project(),
    await rumo.project(),
  ];
  await byRole.set({ criativoConnectionId: connectionId });
  await bySession.set({ consultantConnectionId: other.id, devConnectionId: defaultId });
  await admin.must('POST', `${bySession.route}/sessions`, { kind: 'consultiva', connectionId });
  await byTask.activate();
  await byTask.task('Dim', { connectionId });
  const preview = (id) => admin.must('GET', `/connections/${id}/removal`);
  expect(await preview(connectionId)).toMatchObject({
    defaultId,
    projects: [
      { id: byRole.id, successorIds: [defaultId] },
      { id: bySession.id, successorIds: [other.id] },
      { id: byTask.id, successorIds: [defaultId] },
    ],
  });

  const withoutDefault = await preview(defaultId);
  await admin.must('DELETE', `/connections/${defaultId}`);
  const [heir] = await defaults();
  expect(withoutDefault.defaultId).toBe(heir.id);
  expect(withoutDefault.projects.at(-1)).toMatchObject({
    id: byDefault.id,
    successorIds: [heir.id],
  });
});

test('a compatible server needs an address', async () => {
  const answer = await admin.post('/connections', { name: 'Local', type: 'openai-compatible' });
  expect(answer).toMatchObject(refusal(400, 'invalid_request', 'baseUrl'));
});

describe('Test', () => {
  const tryOut = (fields = {}) =>
    admin.must('POST', '/connections/test', { ...settings, ...fields });

  test.each(['anthropic', 'openai', 'openai-compatible'])(
    'lists the models of %s, and has one call a tool',
    async (type) => {
      model.script([confirmCall]);
      expect(await tryOut({ type, model: 'scripted' })).toEqual({
        models: ['scripted'],
        answeredBy: 'scripted',
        failure: null,
      });
      expect(model.requests).toHaveLength(1);
    },
  );

  test("takes a server's only model when none is named", async () => {
    model.script([confirmCall]);
    expect((await tryOut()).answeredBy).toBe('scripted');
  });

  test('does not pass a model that answers without calling the tool', async () => {
    model.script(['OK']);
    expect((await tryOut()).failure).toEqual({ code: 'cannot_call_tools', detail: 'OK' });
  });

  test.each(['anthropic', 'openai', 'openai-compatible'])(
    'tells a web page and a wrong path from an API of %s that lacks the model',
    async (type) => {
      const site = createServer(({ url }, response) => {
        if (url.startsWith('/page'))
          response.writeHead(200, { 'Content-Type': 'text/html' }).end('<p>Welcome');
        else
          response
            .writeHead(404)
            .end(url.startsWith('/api') ? '{"error":"There is no tiny-1"}' : 'Not found');
      });
      await once(site.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void site.close());
      const codeAt = async (path, named?) => {
        const baseUrl = `http://127.0.0.1:${site.address().port}/${path}`;
        return (await tryOut({ type, baseUrl, model: named })).failure?.code;
      };
      for (const path of ['page', 'wrong'])
        for (const named of ['tiny-1', undefined])
          expect(await codeAt(path, named)).toBe('not_a_model_api');
      expect(await codeAt('api', 'tiny-1')).toBe('model_not_found');
    },
  );

  test('names a refused key without repeating it', async () => {
    model.script([refuse(401, `Incorrect API key: ${apiKey}`)]);
    expect((await tryOut()).failure).toEqual({
      code: 'key_refused',
      detail: 'Incorrect API key: [key]',
    });
  });

  test('names a server that is not there', async () => {
    expect((await tryOut({ baseUrl: `127.0.0.1:${await freePort()}` })).failure.code).toBe(
      'unreachable',
    );
  });
});
