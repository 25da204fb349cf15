import { confirmCall, refuse, startStrictProvider } from '@rumo/testing';
import { expect, onTestFinished, test } from 'vitest';
import { refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const { admin } = rumo;

// Nothing in this file sends a request to these addresses: the catalogue only matches them.
const create = (fields) =>
  admin.must('POST', '/connections', { name: 'Claude', type: 'anthropic', ...fields });
const change = ({ id }, fields) => admin.must('PATCH', `/connections/${id}`, fields);
const lookUp = async (baseUrl, model) =>
  (await admin.must('GET', `/connections/catalogue?baseUrl=${baseUrl}&model=${model}`)).known;

const haiku = {
  model: 'claude-haiku-4-5',
  contextTokens: 200_000,
  inputPrice: 1,
  outputPrice: 5,
  cachedInputPrice: 0.1,
  cacheWritePrice: 1.25,
};

test('a known model gets its figures from the catalogue, and they follow a change of model', async () => {
  const connection = await create({ model: haiku.model });
  expect(connection).toMatchObject(haiku);
  expect(await change(connection, { model: 'claude-sonnet-4-5' })).toMatchObject({
    inputPrice: 3,
    cachedInputPrice: 0.3,
  });
  expect(await change(connection, { model: 'unheard-of' })).toMatchObject({
    inputPrice: null,
    contextTokens: null,
  });
});

test('figures that somebody has set, or cleared, are kept', async () => {
  const own = { inputPrice: 0.5, outputPrice: null, cachedInputPrice: null };
  const connection = await create({ model: haiku.model, inputPrice: 0.5 });
  expect(connection).toMatchObject({ ...own, contextTokens: 200_000 });
  expect(await change(connection, { model: 'claude-sonnet-4-5' })).toMatchObject(own);
  await change(connection, { contextTokens: null });
  expect((await change(connection, { name: 'Renamed' })).contextTokens).toBeNull();
});

test('an open model is priced by its host, and a closed one behind any gateway', async () => {
  const google = 'generativelanguage.googleapis.com/v1beta/openai';
  expect(
    (await lookUp('api.groq.com/openai/v1', 'openai/gpt-oss-120b')).inputPrice,
  ).toBeGreaterThan(0);
  expect((await lookUp(google, 'models/gemini-2.5-pro')).inputPrice).toBeGreaterThan(0);
  expect(await lookUp('127.0.0.1:11434', 'gpt-oss-120b')).toBeNull();
  expect(await lookUp('https://gateway.example.com', 'gpt-oss-120b')).toBeNull();
  expect((await lookUp('127.0.0.1:4000', haiku.model)).inputPrice).toBe(1);
});

test.each([
  { effort: 'extreme' },
  { temperature: 3 },
  { maxOutputTokens: 0 },
  { silenceSeconds: 0 },
])('the setting %j is refused by its name', async (setting) => {
  const answer = await admin.post('/connections', { name: 'x', type: 'openai', ...setting });
  expect(answer).toMatchObject(refusal(400, 'invalid_request', Object.keys(setting)[0]));
});

test('cached tokens are counted, and cost their own price or else that of input', async () => {
  const settings = { effort: 'low', temperature: 0.3, maxOutputTokens: 900, silenceSeconds: 600 };
  const local = { baseUrl: 'http://127.0.0.1:1', inputPrice: 2, outputPrice: 10 };
  const plain = await rumo.connect(local);
  const caching = await rumo.connect({
    ...local,
    ...settings,
    cachedInputPrice: 0.25,
    cacheWritePrice: 3,
  });
  const project = await rumo.project();
  await (await project.open('consultiva')).send('Hello');
  const run = await rumo.claim();
  expect(run.connection).toMatchObject(settings);

  const tokens = {
    inputTokens: 7e6,
    cachedInputTokens: 4e6,
    cacheWriteTokens: 2e6,
    outputTokens: 1e6,
  };
  for (const { id } of [caching, plain])
    await run.write('usage.recorded', { ...tokens, connectionId: id, model: 'm' });
  const { items } = await admin.must('GET', `${project.route}/usage/daily`);
  expect(items.toSorted((a, b) => a.cost - b.cost)).toMatchObject([
    { ...tokens, connectionId: caching.id, cost: 2 + 1 + 6 + 10 },
    { ...tokens, connectionId: plain.id, cost: 14 + 10 },
  ]);
  expect(await admin.must('GET', `${project.route}/usage`)).toMatchObject({
    cachedInputTokens: 8e6,
    cacheWriteTokens: 4e6,
  });
});

async function tryOllama(contextTokens, fields = {}, answer = confirmCall) {
  const ollama = await startStrictProvider('ollama', { contextTokens });
  onTestFinished(ollama.close);
  ollama.always(answer);
  return admin.must('POST', '/connections/test', { ...ollama.connection, ...fields });
}

test('Test finds out that Ollama would cut prompts, and names the variable that mends it', async () => {
  const cuts = {
    code: 'context_overflow',
    detail: expect.stringContaining('OLLAMA_CONTEXT_LENGTH'),
  };
  expect(await tryOllama(4096, { model: 'qwen3' })).toMatchObject({
    contextTokens: 4096,
    failure: cuts,
  });
  expect((await tryOllama(16_384, { contextTokens: 32_768 })).failure).toEqual(cuts);
  expect(await tryOllama(16_384)).toMatchObject({ contextTokens: 16_384, failure: null });
});

test('Test shows that the model refuses a setting', async () => {
  const answer = (request) =>
    request.reasoning_effort ? refuse(400, 'It cannot think.') : confirmCall;
  expect((await tryOllama(16_384, { effort: 'high' }, answer)).failure.detail).toBe(
    'It cannot think.',
  );
});
