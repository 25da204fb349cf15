import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { activation, range, refusal, startTestApi } from '../../test/harness.ts';
import { closeSession } from './close-session.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const project = await rumo.project();
const note = { type: 'note.added', payload: { text: 'a secret plan' } };

test('closing and reopening are events, and repeating either adds none', async () => {
  const session = await project.open('consultiva');
  await session.close();
  expect((await session.close()).status).toBe('closed');
  await admin.must('POST', `${session.route}/reopen`);
  expect((await admin.must('POST', `${session.route}/reopen`)).status).toBe('active');
  await session.note('again');
  expect(await session.types()).toEqual(['session.closed', 'session.reopened', 'note.added']);
});

test('a closed session takes no events by any route', async () => {
  const session = await project.open('criativa');
  await session.close();
  const answers = [
    await admin.post(`${session.route}/events`, note),
    await admin.post(`${session.route}/events`, activation),
    await admin.post(`${session.route}/ideation`, {}),
    await admin.post(`${session.route}/messages`, { text: 'Hello' }),
    await rumo.engine.post(`/internal/sessions/${session.id}/events`, note),
  ];
  expect(answers).toMatchObject(answers.map(() => refusal(409, 'session_closed')));
  expect((await session.read()).lastSeq).toBe(1);
});

test('closing writes the ending of every turn first, and the engine can add nothing after', async () => {
  const session = await project.open('consultiva');
  const turns = [await session.send('One'), await session.send('Two')];
  const run = await rumo.claim();

  expect(await session.close()).toMatchObject({ status: 'closed', working: false });

  expect(await run.write('agent.replied', { text: 'Too late' })).toMatchObject(
    refusal(409, 'stale_run'),
  );
  expect((await session.events()).slice(2)).toMatchObject([
    ...turns.map(({ turnId }) => ({ type: 'turn.ended', turnId, payload: { outcome: 'stopped' } })),
    { type: 'session.closed' },
  ]);
});

test('when closing fails, no turn has been ended', async () => {
  const session = await project.open('consultiva');
  await session.send('One');
  await rumo.sql(
    `ALTER TABLE sessions ADD CONSTRAINT stays_open CHECK (id <> '${session.id}' OR status = 'active')`,
  );

  await expect(
    closeSession(rumo.ctx, {
      projectId: project.id,
      sessionId: session.id,
      actor: { kind: 'system', id: 'test' },
    }),
  ).rejects.toThrow('stays_open');

  expect(await session.read()).toMatchObject({ lastSeq: 1, working: true });
  await admin.must('POST', `${session.route}/stop`);
});

test('a log of 10,000 events opens on its last 200', async () => {
  const session = await project.open('consultiva');
  await rumo.sql(
    `WITH session AS (UPDATE sessions SET last_seq = 10000 WHERE id = $1)
     INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, payload)
     SELECT $1, seq, 'note.added', 'system', 'test', '{"text": "x"}' FROM generate_series(1, 10000) AS seq`,
    session.id,
  );
  const { items } = await admin.must('GET', `${session.route}/events`);
  expect(items.map(({ seq }) => seq)).toEqual(range(9801, 10_000));
});

test('only a closed session can be deleted, and only by a maintainer', async () => {
  const session = await project.open('consultiva');
  expect(await admin.delete(session.route)).toMatchObject(refusal(409, 'session_active'));
  await session.close();
  const developer = await rumo.person({ project, role: 'developer' });
  expect(await developer.delete(session.route)).toMatchObject(refusal(403, 'forbidden'));
});

test('deleting erases every copy of the content, and keeps the spending counted', async () => {
  const own = await rumo.project();
  const session = await own.open('consultiva', 'A secret name');
  await admin.must(
    'POST',
    `${session.route}/messages`,
    { text: 'a secret question' },
    { 'Idempotency-Key': 'k' },
  );
  const run = await rumo.claim();
  await run.write('usage.recorded', {
    connectionId: randomUUID(),
    model: 'm',
    inputTokens: 70,
    outputTokens: 5,
  });
  await session.close();

  expect((await admin.delete(session.route)).status).toBe(204);

  for (const route of [
    session.route,
    `${session.route}/events`,
    `/hashtags/${session.hashtag.slice(1)}`,
  ]) {
    expect(await admin.get(route)).toMatchObject(refusal(404, 'not_found'));
  }
  expect(await admin.post(`${session.route}/reopen`)).toMatchObject(refusal(404, 'not_found'));
  expect(await own.sessions()).toHaveLength(1);
  for (const table of ['sessions', 'session_events', 'idempotency_keys']) {
    expect(await rumo.sql(`SELECT FROM ${table} AS each WHERE each::text LIKE '%secret%'`)).toEqual(
      [],
    );
  }
  expect(await admin.must('GET', `${own.route}/usage`)).toEqual({
    steps: 1,
    cost: null,
    inputTokens: 70,
    cachedInputTokens: 0,
    cacheWriteTokens: 0,
    outputTokens: 5,
  });
});

test('lists filter by kind and status, and page newest first without gaps or repeats', async () => {
  const own = await rumo.project();
  const opened = [];
  for (let count = 0; count < 5; count += 1) opened.unshift(await own.open('consultiva'));
  await opened[1].close();
  const list = (query) => admin.must('GET', `${own.route}/sessions?${query}`);

  const first = await list('kind=consultiva&limit=2');
  await admin.must('DELETE', opened[1].route);
  await own.open('consultiva');
  const second = await list(`kind=consultiva&limit=3&cursor=${first.nextCursor}`);

  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(opened.map(({ id }) => id));
  expect(second.nextCursor).toBeNull();
  await opened[0].close();
  expect((await list('status=closed')).items).toMatchObject([{ id: opened[0].id }]);
  expect((await list('kind=criativa')).items).toMatchObject([{ id: own.initialSessionId }]);
});

test("recent sessions go by last activity, across a person's own projects only", async () => {
  const own = await rumo.project();
  const viewer = await rumo.person({ project: own, role: 'viewer' });
  const older = await own.open('consultiva');
  const newer = await own.open('consultiva');
  await project.open('consultiva');
  await older.note('still in use');

  const { items } = await viewer.must('GET', '/sessions');
  expect(items.map(({ id }) => id)).toEqual([older.id, newer.id, own.initialSessionId]);
});
