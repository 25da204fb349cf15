import { expect, test } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const project = await rumo.project();

test('in a creative session a plain message is refused until ideation starts', async () => {
  const session = await project.open('criativa');
  expect(await admin.post(`${session.route}/messages`, { text: 'Hello' })).toMatchObject(
    refusal(409, 'ideation_not_started'),
  );
  expect(await session.read()).toMatchObject({ lastSeq: 0, working: false });

  expect(await admin.post(`${session.route}/ideation`, { text: 'An idea' })).toMatchObject({
    status: 201,
    body: {
      type: 'ideation.started',
      seq: 1,
      payload: { text: 'An idea' },
      turnId: expect.any(String),
    },
  });
  expect(await session.read()).toMatchObject({
    ideationStarted: true,
    working: true,
    firstMessage: 'An idea',
  });
  expect((await session.send('Hello')).seq).toBe(2);
});

test('ideation starts once, however often it is clicked, and needs no text', async () => {
  const session = await project.open('criativa');
  const answers = await Promise.all(
    range(1, 5).map(() => admin.post(`${session.route}/ideation`, { text: ' ' })),
  );
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
    201, 409, 409, 409, 409,
  ]);
  expect((await session.events()).map(({ payload }) => payload)).toEqual([{}]);
});

test('the copy of a conversation marks each answer that is not whole', async () => {
  const session = await project.open('consultiva');
  await session.send('Stopped');
  await admin.must('POST', `${session.route}/stop`);
  await session.send('Still running');

  const { id } = await admin.must('POST', `${session.route}/promote`, {});

  const { items } = await admin.must('GET', `${project.route}/sessions/${id}/events`);
  expect(items.slice(1).map(({ payload }) => payload.incomplete)).toEqual(['stopped', 'running']);
});

test('only a last turn that did not complete can be retried, and only once at a time', async () => {
  const session = await project.open('consultiva');
  const retry = () => admin.post(`${session.route}/retry`);
  await rumo.sql('DELETE FROM runs');
  expect(await retry()).toMatchObject(refusal(409, 'nothing_to_retry'));

  const { turnId } = await session.send('Hello');
  await admin.must('POST', `${session.route}/stop`);
  expect(await retry()).toMatchObject({
    status: 201,
    body: { payload: { retriedTurnId: turnId } },
  });
  expect(await retry()).toMatchObject(refusal(409, 'nothing_to_retry'));

  await (await rumo.claim()).write('turn.ended', { outcome: 'completed' });
  expect(await retry()).toMatchObject(refusal(409, 'nothing_to_retry'));
});
