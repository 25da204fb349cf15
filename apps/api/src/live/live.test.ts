import { makeRepository, openSocket } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { range, startTestApi } from '../../test/harness.ts';
import { appendSessionEvent } from '../events/append-session-event.ts';
import { rumo as actor } from '../platform/caller.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const project = await rumo.project();
const reached = (socket, seq) => socket.next('event', ({ event }) => event.seq === seq);

test('a client that was away for 50 events gets each once on its return', async () => {
  const session = await project.open('consultiva');
  const first = await openSocket(admin);
  await first.subscribe(session.id);
  const note = await session.note('Seen');
  expect(await reached(first, 1)).toEqual({ type: 'event', event: note });
  first.close();

  await Promise.all(range(1, 50).map(() => session.note('Missed')));
  const second = await openSocket(admin);
  await second.subscribe(session.id, 1);
  await session.note('Live again');
  await reached(second, 52);
  expect(second.seqs()).toEqual(range(2, 52));
});

test('subscribing in the middle of racing appends gives each event once, in order', async () => {
  const session = await project.open('consultiva');
  await Promise.all(range(1, 210).map(() => session.note('Before')));
  const socket = await openSocket(admin);
  await Promise.all([
    ...range(1, 60).map(() => session.note('During')),
    socket.subscribe(session.id),
  ]);
  await reached(socket, 270);
  expect(socket.seqs()).toEqual(range(1, 270));
});

test('an event whose transaction fails is never sent', async () => {
  const session = await project.open('consultiva');
  await Promise.all(range(1, 20).map(() => session.send('Fill the queue')));
  const socket = await openSocket(admin);
  await socket.subscribe(session.id, 20);
  await admin.post(`${session.route}/messages`, { text: 'Rolled back' });
  await session.note('Committed');
  expect((await reached(socket, 21)).event.type).toBe('note.added');
  await session.close();
});

test('an event that nobody announced, as when its process died, still arrives', async () => {
  const session = await project.open('consultiva');
  const socket = await openSocket(admin);
  await socket.subscribe(session.id);
  await rumo.ctx.transaction((ctx) =>
    appendSessionEvent(
      { ...ctx, announce() {} },
      { sessionId: session.id, actor, type: 'note.added', payload: { text: 'Unheard' } },
    ),
  );
  expect((await reached(socket, 1)).event.payload.text).toBe('Unheard');
});

test('a client that stops reading is dropped, and resumes where it was', async () => {
  const session = await project.open('consultiva');
  const stalled = await openSocket(admin);
  await stalled.subscribe(session.id);
  stalled.pause();
  const payload = { text: 'x'.repeat(1_000_000) };
  const long = { sessionId: session.id, actor, type: 'agent.reasoned', payload };
  for (const _ of range(1, 32)) await appendSessionEvent(rumo.ctx, long);
  stalled.resume();
  await stalled.closed;
  expect(stalled.seqs().length).toBeLessThan(32);

  const next = await openSocket(admin);
  await next.subscribe(session.id, stalled.seqs().length);
  expect([...stalled.seqs(), ...next.seqs()]).toEqual(range(1, 32));
  next.close();
});

test('a client that arrives in the middle of a reply gets it so far, then the rest', async () => {
  const session = await project.open('consultiva');
  await session.send('Hello');
  const run = await rumo.claim();
  await run.post('fragments', { channel: 'reply', offset: 0, text: 'One ' });
  await run.post('fragments', { channel: 'reply', offset: 4, text: 'two ' });

  const socket = await openSocket(admin);
  await socket.subscribe(session.id);
  const gap = await run.post('fragments', { channel: 'reply', offset: 20, text: 'five' });
  expect(gap.status).toBe(400);
  await run.post('fragments', { channel: 'reply', offset: 8, text: 'three' });
  await socket.next('fragment', ({ offset }) => offset === 8);

  expect(socket.ofType('fragment').map(({ text }) => text)).toEqual(['One two ', 'three']);
  expect(await session.types()).toEqual(['message.sent']);
});

test('a rename reaches ten sockets of members, and none of an outsider', async () => {
  const session = await project.open('consultiva');
  const member = await rumo.person({ project, role: 'viewer' });
  const outsider = await openSocket(await rumo.person());
  const sockets = await Promise.all(range(1, 10).map(() => openSocket(member)));

  await admin.patch(session.route, { name: 'Renamed' });
  await Promise.all(
    sockets.map((socket) =>
      socket.next('session.changed', ({ sessionId }) => sessionId === session.id),
    ),
  );

  await rumo.person();
  await outsider.next('people.changed');
  expect(outsider.ofType('session.changed')).toEqual([]);
});

test('clone progress goes to the person who asked', async () => {
  const socket = await openSocket(admin);
  await rumo.project({ name: 'Cloned', source: makeRepository().path });
  expect(await socket.next('clone.progress', ({ percent }) => percent === 100)).toMatchObject({
    projectName: 'Cloned',
  });
});

test('a message that makes no sense gets an error, and the socket goes on', async () => {
  const session = await project.open('consultiva');
  const socket = await openSocket(admin);
  socket.send('{');
  socket.send({ type: 'subscribe', sessionId: session.id, afterSeq: -1 });
  await socket.subscribe(session.id);
  expect(socket.ofType('error')).toMatchObject([
    { code: 'malformed_json' },
    { code: 'invalid_request', detail: expect.stringContaining('afterSeq') },
  ]);
});

describe('access', () => {
  test('needs a credential to connect, and membership to subscribe', async () => {
    await expect(openSocket(rumo.anonymous)).rejects.toThrow('401');
    const session = await project.open('consultiva');
    await session.note('Private');
    const socket = await openSocket(await rumo.person());
    socket.send({ type: 'subscribe', sessionId: session.id, afterSeq: 0 });
    expect(await socket.next('error')).toMatchObject({ code: 'not_found', sessionId: session.id });
    expect(socket.seqs()).toEqual([]);
  });

  test('ends when the member is removed', async () => {
    const session = await project.open('consultiva');
    const member = await rumo.person({ project, role: 'viewer' });
    const socket = await openSocket(member);
    await socket.subscribe(session.id);

    await admin.must('DELETE', `${project.route}/members/${member.id}`);
    await session.note('Not for them');
    // The socket answers in turn, so by this answer the note would have been sent.
    socket.send('{');
    await socket.next('error', ({ code }) => code === 'malformed_json');

    expect(socket.ofType('error')[0]).toMatchObject({ code: 'not_found', sessionId: session.id });
    expect(socket.seqs()).toEqual([]);
  });

  test.each([
    [
      'the token is revoked',
      (member) => admin.must('DELETE', `/users/${member.id}/tokens/${member.tokenId}`),
    ],
    [
      'the account is disabled',
      (member) => admin.must('PATCH', `/users/${member.id}`, { disabled: true }),
    ],
  ])('ends when %s', async (_when, revoke) => {
    const member = await rumo.person({ project, role: 'viewer' });
    const socket = await openSocket(member);
    await revoke(member);
    expect(await socket.closed).toBe(4401);
    expect((await member.get('/me')).status).toBe(401);
  });
});
