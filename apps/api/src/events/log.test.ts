import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { describe, expect, test, vi } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const project = await rumo.project();
const note = { type: 'note.added', payload: { text: 'Hello' } };

test('an event has its actor from the credential, and reads back as it was answered', async () => {
  const session = await project.open('consultiva');
  const developer = await rumo.person({ project, role: 'developer' });
  const { status, body } = await developer.post(`${session.route}/events`, note);

  expect(status).toBe(201);
  expect(body).toEqual({
    ...note,
    sessionId: session.id,
    seq: 1,
    actor: { kind: 'user', id: developer.id },
    turnId: null,
    taskId: null,
    createdAt: (await session.read()).lastActivityAt,
  });
  expect(await session.events()).toEqual([body]);
});

test.each([
  ['actor', { ...note, actor: { kind: 'user', id: randomUUID() } }],
  ['type', { type: 'agent.replied', payload: { text: 'I am the agent' } }],
  ['type', { type: 'message.sent', payload: { text: 'Around the queue' } }],
  ['type', { type: 'session.closed', payload: {} }],
])('a person cannot forge the %s of an event', async (field, body) => {
  const session = await project.open('criativa');
  expect(await admin.post(`${session.route}/events`, body)).toMatchObject(
    refusal(400, 'invalid_request', field),
  );
  expect(await session.events()).toEqual([]);
});

test('the database refuses to rewrite the log', async () => {
  const session = await project.open('consultiva');
  await session.note('Kept');
  for (const statement of [
    `UPDATE session_events SET payload = '{}'`,
    'DELETE FROM session_events',
    'TRUNCATE session_events',
  ]) {
    await expect(rumo.sql(statement)).rejects.toThrow('append-only');
  }
});

test('a note and the tail are one statement each, outside any transaction', async () => {
  const session = await project.open('consultiva');
  async function statementsOfBoth() {
    const query = vi.spyOn(pg.Client.prototype, 'query');
    await session.note('One');
    await admin.must('GET', `${session.route}/events`);
    const statements = query.mock.calls.map(([call]) => call.text ?? call);
    query.mockRestore();
    return statements.filter((text) => /BEGIN|session_events|last_seq/.test(text));
  }

  // The search index is brought up to date now and then, and its statements may fall into one try.
  await expect
    .poll(statementsOfBoth, { timeout: 30_000 })
    .toEqual([
      expect.stringMatching(/UPDATE sessions.*INSERT INTO session_events/s),
      expect.stringMatching(/FROM session_events.*last_seq/s),
    ]);
});

describe('a log of 250 racing appends', async () => {
  const session = await project.open('consultiva');
  const written = await Promise.all(range(1, 250).map((number) => session.note(`Note ${number}`)));

  test('has a dense seq from 1', () => {
    expect(written.map(({ seq }) => seq).toSorted((a, b) => a - b)).toEqual(range(1, 250));
  });

  test.each([
    ['', range(51, 250)],
    ['limit=3', [248, 249, 250]],
    ['beforeSeq=51', range(1, 50)],
    ['beforeSeq=100&limit=2', [98, 99]],
    ['afterSeq=0', range(1, 200)],
    ['afterSeq=100&limit=2', [101, 102]],
    ['afterSeq=10&beforeSeq=13', [11, 12]],
    ['afterSeq=250', []],
    ['taskId=none&limit=1', [250]],
    [`taskId=${randomUUID()}`, []],
  ])('is read with ?%s', async (query, seqs) => {
    const { items, lastSeq } = await admin.must('GET', `${session.route}/events?${query}`);
    expect(items.map(({ seq }) => seq)).toEqual(seqs);
    expect(lastSeq).toBe(250);
  });
});
