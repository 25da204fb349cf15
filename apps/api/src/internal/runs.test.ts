import { randomUUID } from 'node:crypto';
import { limits } from '@rumo/contract';
import { afterEach, describe, expect, test } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';
import { draftSaver } from '../runs/saved-drafts.ts';
import { takeOverExpiredRuns } from './take-over-runs.ts';

const rumo = await startTestApi({ leaseMs: 600_000 });
const { admin } = rumo;
const project = await rumo.project();
const completed = { outcome: 'completed' };

afterEach(() => rumo.sql('DELETE FROM runs'));
const expireLeases = () =>
  rumo.sql(
    `UPDATE runs SET lease_expires_at = now() - interval '1 second' WHERE fencing_token IS NOT NULL`,
  );

describe('the queue', () => {
  test("hands out one session's turns one at a time, in order, and other sessions' beside them", async () => {
    const [busy, other] = [await project.open('consultiva'), await project.open('consultiva')];
    const [first, second, elsewhere] = [
      await busy.send('One'),
      await busy.send('Two'),
      await other.send('Three'),
    ];

    const runs = (await Promise.all(range(1, 6).map(() => rumo.claim()))).filter(Boolean);
    expect(runs.map(({ turnId }) => turnId).toSorted()).toEqual(
      [first.turnId, elsewhere.turnId].toSorted(),
    );

    await runs.find(({ turnId }) => turnId === first.turnId).write('turn.ended', completed);
    expect(await rumo.claim()).toMatchObject({ turnId: second.turnId, agent: 'consultant' });
  });

  test('answers a waiting claim when work arrives', async () => {
    const session = await project.open('consultiva');
    const waiting = rumo.engine.must('POST', '/internal/runs/claim', { waitSeconds: 30 });
    const { turnId } = await session.send('Hello');
    expect((await waiting).run.turnId).toBe(turnId);
  });

  test('refuses a message past its limit, and uses no seq', async () => {
    const session = await project.open('consultiva');
    await Promise.all(range(1, limits.queuedTurns).map(() => session.send('Again')));
    expect(await admin.post(`${session.route}/messages`, { text: 'One more' })).toMatchObject(
      refusal(409, 'queue_full'),
    );
    expect((await session.read()).lastSeq).toBe(limits.queuedTurns);
  });
});

describe("an agent's event", () => {
  test('takes its turn and its actor from the run', async () => {
    const session = await project.open('criativa');
    const { turnId } = await admin.must('POST', `${session.route}/ideation`);
    const { body } = await (await rumo.claim()).write('agent.replied', { text: 'Tell me more' });
    expect(body).toMatchObject({ turnId, actor: { kind: 'agent', id: 'criativo' } });
  });

  test("is refused with no fencing token, a made-up one, or another session's", async () => {
    const [session, other] = [await project.open('consultiva'), await project.open('consultiva')];
    await other.send('Hello');
    const { fencingToken } = await rumo.claim();

    for (const headers of [
      {},
      { 'Fencing-Token': randomUUID() },
      { 'Fencing-Token': fencingToken },
    ]) {
      const event = { type: 'agent.replied', payload: { text: 'Forged' } };
      expect(
        await rumo.engine.post(`/internal/sessions/${session.id}/events`, event, headers),
      ).toMatchObject(refusal(409, 'stale_run'));
    }
    expect(await session.events()).toEqual([]);
  });
});

describe('when a lease runs out', () => {
  test('a turn that had not begun goes to another engine, and the first can no longer write', async () => {
    const session = await project.open('consultiva');
    await session.send('Hello');
    const silent = await rumo.claim();
    await expireLeases();
    await takeOverExpiredRuns(rumo.ctx);

    const heir = await rumo.claim();
    expect(heir.turnId).toBe(silent.turnId);
    expect(await silent.write('turn.ended', completed)).toMatchObject(refusal(409, 'stale_run'));
    expect(await silent.post('heartbeat', {})).toMatchObject(refusal(409, 'stale_run'));
    expect((await heir.write('turn.ended', completed)).status).toBe(201);
  });

  test('a turn that had begun ends once as interrupted, and the next one runs', async () => {
    const session = await project.open('consultiva');
    const [first, second] = [await session.send('One'), await session.send('Two')];
    await (await rumo.claim()).write('agent.replied', { text: 'Let me look' });
    await expireLeases();
    await Promise.all([takeOverExpiredRuns(rumo.ctx), takeOverExpiredRuns(rumo.ctx)]);

    expect((await session.turn(first)).payloads('turn.ended')).toEqual([
      { outcome: 'interrupted' },
    ]);
    expect((await rumo.claim()).turnId).toBe(second.turnId);
  });

  test.each([
    ['is kept', [], ['First step', 'Half of']],
    ['is not kept twice, if it reached the log', ['Half of it'], ['First step', 'Half of it']],
  ])('a draft that was saved before the server lost its memory %s', async (_, stored, replies) => {
    const saveDrafts = draftSaver(rumo.ctx);
    const session = await project.open('consultiva');
    const sent = await session.send('Hello');
    const run = await rumo.claim();
    await run.write('agent.replied', { text: 'First step' });
    await run.post('fragments', { channel: 'reply', offset: 0, text: 'Half of' });
    await saveDrafts();
    for (const text of stored) await run.write('agent.replied', { text });

    rumo.ctx.announce({ type: 'changes.missed' });
    await expireLeases();
    await takeOverExpiredRuns(rumo.ctx);
    expect((await session.turn(sent)).payloads('agent.replied').map(({ text }) => text)).toEqual(
      replies,
    );
  });

  test('a heartbeat that comes first keeps the run', async () => {
    await (await project.open('consultiva')).send('Hello');
    const run = await rumo.claim();
    await expireLeases();
    await run.post('heartbeat', {});
    await takeOverExpiredRuns(rumo.ctx);
    expect((await run.write('turn.ended', completed)).status).toBe(201);
  });
});

test('Stop needs no engine, and keeps the part of the reply that people saw', async () => {
  const session = await project.open('consultiva');
  const [first, second] = [await session.send('One'), await session.send('Two')];
  const run = await rumo.claim();
  await run.post('fragments', { channel: 'reply', offset: 0, text: 'Half of ' });
  await run.post('fragments', { channel: 'reply', offset: 8, text: 'an answer' });

  expect(await admin.post(`${session.route}/stop`)).toMatchObject({
    status: 200,
    body: { working: false },
  });

  expect(await session.turn(first)).toMatchObject({
    outcome: 'stopped',
    reply: 'Half of an answer',
  });
  expect(await session.turn(second)).toMatchObject({ outcome: 'stopped', reply: undefined });
  expect(await run.post('fragments', { channel: 'reply', offset: 0, text: 'More' })).toMatchObject(
    refusal(409, 'stale_run'),
  );
});
