import { once } from 'node:events';
import { createServer } from 'node:http';
import { callTool, freePort, makeRepository, refuse } from '@rumo/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dialogue, startWithEngine } from '../../test/harness.ts';

const { rumo, model, project, connect } = await startWithEngine();
const retry = async (session) =>
  session.turn(await rumo.admin.must('POST', `${session.route}/retry`));
const failed = (code) => ({ outcome: 'failed', failure: { code } });

test('with no connection a turn fails saying so, and Retry answers once there is one', async () => {
  const session = await project.open('consultiva');
  expect(await session.ask('Hello')).toMatchObject(failed('no_connection'));
  model.script(['Hello to you.']);
  await connect({ model: undefined });
  expect((await retry(session)).reply).toBe('Hello to you.');
});

describe.each(['anthropic', 'openai', 'openai-compatible'])('over the %s protocol', (type) => {
  test.each([
    ['key_refused', refuse(401, 'Bad key'), {}],
    ['rate_limited', refuse(429, 'Slow down'), {}],
    ['model_not_found', refuse(404, 'No such model'), {}],
    ['provider_error', refuse(400, 'This model does not support tools'), {}],
    ['empty_reply', ' ', {}],
    [
      'stream_cut',
      'A reply that never gets to its end',
      { chunkSize: 2, latency: 5, truncateAfterChunks: 8 },
    ],
  ])('%s is named, and Retry puts the question afresh', async (code, answer, pacing) => {
    await connect({ type });
    const session = await project.open('consultiva');
    model.always(answer, pacing);
    expect(await session.ask('Hello')).toMatchObject(failed(code));

    model.script(['Better.']);
    expect(await retry(session)).toMatchObject({ outcome: 'completed', reply: 'Better.' });
    expect(dialogue(model.requests[0])).toEqual(['user: Hello']);
  });
});

test.each(['/', '/v1', '/v1/ '])(
  'a base URL ending in %j, and spaces around the key, give the same request',
  async (ending) => {
    const seen = await serveChunks((response) => response.end(chunk('Hello.', 'stop')), {
      ending,
      apiKey: ' sk-made-up\n',
    });
    expect((await (await project.open('consultiva')).ask('Hello')).reply).toBe('Hello.');
    expect(seen).toMatchObject([
      { url: '/v1/chat/completions', headers: { authorization: 'Bearer sk-made-up' } },
    ]);
  },
);

function chunk(content, finishReason = null) {
  return `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content }, finish_reason: finishReason }] })}\n\n`;
}

/** Connects a bare server, for what the scripted model cannot be made to do. */
async function serveChunks(answer, { ending = '', ...fields } = {}) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request);
    answer(response.writeHead(200, { 'Content-Type': 'text/event-stream' }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  await connect({ baseUrl: ` http://127.0.0.1:${server.address().port}${ending}`, ...fields });
  return seen;
}

test.each([
  ['closes without a finish reason', chunk('Half'), { ...failed('stream_cut'), reply: 'Half' }],
  [
    'hits its length limit',
    chunk('Half', 'length'),
    { ...failed('reply_too_long'), reply: 'Half' },
  ],
  [
    'is longer than Rumo stores',
    chunk('x'.repeat(200_000), 'stop'),
    { ...failed('reply_too_long'), reply: 'x'.repeat(150_000) },
  ],
  [
    'holds what cannot be stored',
    chunk('a\0b\uD800', 'stop'),
    { outcome: 'completed', reply: 'a\uFFFDb\uFFFD' },
  ],
])('of a stream that %s, what arrived is kept', async (_what, body, ending) => {
  await serveChunks((response) => response.end(body));
  expect(await (await project.open('consultiva')).ask('Hello')).toMatchObject(ending);
});

test('while a busy provider is waited for, the log says when the next try is, and Stop works', async () => {
  await connect();
  model.always({ ...refuse(429, 'Slow down'), retryAfter: 60 });
  const session = await project.open('consultiva');
  const sent = await session.send('Hello');
  const { payload, createdAt } = await session.waitFor('turn.waiting');
  expect(payload).toMatchObject({
    reason: 'retry',
    failure: { detail: expect.stringContaining('Slow down') },
  });
  expect(Date.parse(payload.until)).toBeGreaterThan(Date.parse(createdAt) + 30_000);

  await rumo.admin.must('POST', `${session.route}/stop`);
  expect((await session.turn(sent)).outcome).toBe('stopped');
  model.script(['Better.']);
  expect((await retry(session)).reply).toBe('Better.');
});

test('Stop hangs up on the model', async () => {
  const hangUps = [];
  await serveChunks((response) => {
    hangUps.push(once(response, 'close'));
    response.write(chunk('Once upon'));
  });
  const session = await project.open('consultiva');
  const sent = await session.send('Tell a story');
  await expect
    .poll(() => rumo.ctx.drafts.get(session.id)?.[0].reply, { timeout: 30_000 })
    .toBe('Once upon');

  await rumo.admin.must('POST', `${session.route}/stop`);
  expect(await Promise.all(hangUps)).toHaveLength(1);
  expect(await session.turn(sent)).toMatchObject({ outcome: 'stopped', reply: 'Once upon' });
});

test('a server that is not there is named', async () => {
  await connect({ baseUrl: `http://127.0.0.1:${await freePort()}` });
  expect(await (await project.open('consultiva')).ask('Hello')).toMatchObject(
    failed('unreachable'),
  );
});

test('a model that never stops calling tools is stopped', async () => {
  await connect();
  model.always(() => callTool('search', { query: `word ${model.requests.length}` }));
  expect(await (await project.open('consultiva')).ask('Hello')).toMatchObject(failed('step_limit'));
  expect(model.requests).toHaveLength(40);
});

test('a base branch that the source has dropped is named', async () => {
  const source = makeRepository();
  const session = await (await rumo.project({ source: source.path })).open('consultiva');
  source.git('branch', '--move', 'renamed');
  expect((await session.ask('Hello')).failure).toEqual({
    code: 'repository_unavailable',
    detail: expect.stringContaining('no branch "main"'),
  });
});
