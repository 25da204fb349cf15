import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { endpoints, fillPath, limits } from '@rumo/contract';
import { makeRepository } from '@rumo/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const project = await rumo.project();
const session = await project.open('consultiva');
const note = (text) => ({ type: 'note.added', payload: { text } });

test.each(['a\0b', 'a\uD800b'])(
  'the text %j is refused wherever text goes, naming the field',
  async (text) => {
    const attempts = [
      ['name', await admin.patch(session.route, { name: text })],
      ['text', await admin.post(`${session.route}/messages`, { text })],
      ['payload.text', await admin.post(`${session.route}/events`, note(text))],
      ['source', await admin.post('/projects', { name: 'x', source: text })],
      ['baseBranch', await admin.patch(project.route, { baseBranch: text })],
      [
        'password',
        await admin.post('/users', { name: 'x', email: 'x@example.com', password: text.repeat(4) }),
      ],
      ['model', await admin.post('/connections', { name: 'x', type: 'openai', model: text })],
    ];
    for (const [field, answer] of attempts)
      expect(answer).toMatchObject(refusal(400, 'invalid_request', field));
  },
);

test.each([
  ['limit', 'events?limit=-1'],
  ['limit', 'events?limit=201'],
  ['limit', 'events?limit=1&limit=2'],
  ['afterSeq', 'events?afterSeq=abc'],
  ['afterSeq', 'events?afterSeq=99999999999'],
  ['beforeSeq', 'events?beforeSeq=1.5'],
  ['taskId', 'events?taskId=x'],
])('a bad %s is named: %s', async (field, query) => {
  expect(await admin.get(`${session.route}/${query}`)).toMatchObject(
    refusal(400, 'invalid_request', field),
  );
});

test.each([
  [404, 'projectId', '/projects/abc'],
  [404, 'sessionId', `${project.route}/sessions/%00`],
  [404, 'tag', '/hashtags/nonsense'],
  [404, 'commit', `${project.route}/file?path=README.md&commit=${'a'.repeat(40)}`],
  [400, 'cursor', '/projects?cursor=abc'],
  [400, 'kind', `${project.route}/sessions?kind=other`],
  [400, 'commit', `${project.route}/file?path=README.md&commit=--help`],
])('%i names the %s of %s', async (status, field, route) => {
  expect(await admin.get(route)).toMatchObject(refusal(status, expect.any(String), field));
});

test('what cannot be read at all is a problem document too', async () => {
  const broken = await admin.patch(session.route, '{"name": ');
  expect(broken).toMatchObject(refusal(400, 'malformed_json'));
  expect(broken.headers.get('Content-Type')).toContain('application/problem+json');
  expect(await admin.patch(session.route, '[]')).toMatchObject(
    refusal(400, 'invalid_request', 'body'),
  );
  expect(await admin.get('/projects/%E0%A4')).toMatchObject(refusal(400, 'invalid_request'));
  expect(await admin.get('/nowhere')).toMatchObject(refusal(404, 'not_found'));
});

test('a message is taken up to its limit, and a body up to its own', async () => {
  const longest = '😀'.repeat(limits.messageCharacters);
  expect((await session.send(longest)).payload.text).toBe(longest);

  const over = await admin.post(`${session.route}/messages`, { text: `${longest}!` });
  expect(over.body.detail).toBe('text must be at most 50,000 characters.');
  expect(
    await admin.post(`${session.route}/events`, note('x'.repeat(limits.bodyBytes))),
  ).toMatchObject(refusal(413, 'body_too_large'));
});

test('no body or query, however odd, gets a 500', async () => {
  // These would reach other machines with a made-up address, or end the fixtures of this test.
  const spared = ['testConnection', 'createProject', 'deleteProject', 'deleteSession', 'claimRun'];
  const targets = Object.entries(endpoints)
    .filter(([name]) => !spared.includes(name))
    .map(([, endpoint]) => endpoint);
  const ids = { projectId: project.id, sessionId: session.id, userId: (await rumo.person()).id };
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('\0', '\uDC00', '', '..', 2 ** 40, 'criativa', 'note.added'),
  );

  const requests = fc.constantFrom(...targets).chain((endpoint) => {
    const fields = Object.keys((endpoint.body ?? endpoint.query)?.shape ?? { type: 0, payload: 0 });
    return fc.tuple(
      fc.constant(endpoint),
      fc.dictionary(fc.constantFrom('extra', ...fields), odd, { maxKeys: 3 }),
    );
  });
  await fc.assert(
    fc.asyncProperty(requests, async ([endpoint, values]) => {
      const client = endpoint.access === 'engine' ? rumo.engine : admin;
      const route = fillPath(endpoint.path, (name) => ids[name] ?? randomUUID());
      const texts = Object.entries(values).map(([key, value]) => [
        key,
        typeof value === 'string' ? value : JSON.stringify(value),
      ]);
      const { status } = endpoint.body
        ? await client.send(endpoint.method, route, values)
        : await client.send(endpoint.method, `${route}?${new URLSearchParams(texts)}`);
      expect(status).toBeLessThan(500);
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe('with an Idempotency-Key', () => {
  test('adopting again gives the first answer, even when the source has gone', async () => {
    const source = makeRepository().path;
    const adopt = () =>
      admin.must('POST', '/projects', { name: 'Once', source }, { 'Idempotency-Key': 'adopt' });
    const first = await adopt();
    rmSync(source, { recursive: true });
    expect(await adopt()).toEqual(first);
  });

  test('a repeated Stop leaves a later turn alone', async () => {
    const own = await project.open('consultiva');
    const stop = () => admin.must('POST', `${own.route}/stop`, {}, { 'Idempotency-Key': 'stop' });
    await stop();
    await own.send('Hello');
    await stop();
    expect(await own.types()).toEqual(['message.sent']);
  });

  test.each([
    ['a note', async () => [`${(await project.open('consultiva')).route}/events`, note('Once')]],
    [
      'a message',
      async () => [`${(await project.open('consultiva')).route}/messages`, { text: 'Once' }],
    ],
    ['ideation', async () => [`${(await project.open('criativa')).route}/ideation`, {}]],
    ['an activation', () => [`${project.route}/execution/activate`, {}]],
    ['a session', () => [`${project.route}/sessions`, { kind: 'criativa' }]],
    ['a project', () => ['/projects', { name: 'Once' }]],
    ['a connection', () => ['/connections', { name: 'Once', type: 'openai' }]],
  ])('%s happens once, and every attempt gets the same answer', async (what, request) => {
    const [route, body] = await request();
    const answers = await Promise.all(
      range(1, 4).map(() => admin.must('POST', route, body, { 'Idempotency-Key': what })),
    );
    expect(answers).toEqual(answers.map(() => answers[0]));
  });

  test('a refusal does not use up the key, and another request cannot borrow it', async () => {
    const own = await project.open('consultiva');
    const post = (text) =>
      admin.post(`${own.route}/events`, note(text), { 'Idempotency-Key': 'kept' });
    await own.close();
    expect((await post('One')).status).toBe(409);
    await admin.must('POST', `${own.route}/reopen`);
    expect((await post('One')).status).toBe(201);
    expect(await post('Two')).toMatchObject(refusal(422, 'idempotency_key_reused'));
  });
});

test('the OpenAPI document describes every route', async () => {
  const { paths } = await rumo.anonymous.must('GET', '/openapi.json');
  expect(Object.values(paths).flatMap(Object.values)).toHaveLength(Object.keys(endpoints).length);
  expect(paths['/projects/{projectId}/sessions'].post).toMatchObject({
    'x-access': 'developer',
    requestBody: {
      content: {
        'application/json': { schema: { required: ['kind'], additionalProperties: false } },
      },
    },
  });
});
