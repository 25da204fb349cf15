import { expect, test } from 'vitest';
import { range, startTestApi } from '../../test/harness.ts';
import { rumo as actor } from '../platform/caller.ts';
import { lockSession } from '../platform/database/locks.ts';
import { appendSessionEvent } from './append-session-event.ts';

const { ctx, project: newProject } = await startTestApi();
const project = await newProject();
const append = ({ id: sessionId }, text) =>
  appendSessionEvent(ctx, { sessionId, actor, type: 'note.added', payload: { text } });

test('appends that race are each answered with the event that was stored', async () => {
  const sessions = [await project.open('consultiva'), await project.open('criativa')];
  const events = await Promise.all(range(0, 19).map((n) => append(sessions[n % 2], `Note ${n}`)));

  for (const [index, session] of sessions.entries()) {
    const own = events.filter((_, n) => n % 2 === index);
    expect(await session.events()).toEqual(own.toSorted((a, b) => a.seq - b.seq));
  }
});

test('one that is refused uses no seq, and takes no other with it', async () => {
  const [open, closed] = [await project.open('consultiva'), await project.open('consultiva')];
  await closed.close();
  const activation = { sessionId: open.id, actor, type: 'execution.activated', payload: {} };
  expect(
    await Promise.allSettled([
      append(open, 'First'),
      appendSessionEvent(ctx, activation),
      append(closed, 'Too late'),
      append(open, 'Second'),
    ]),
  ).toMatchObject([
    { status: 'fulfilled' },
    { reason: { code: 'session_consultative' } },
    { reason: { code: 'session_closed' } },
    { status: 'fulfilled' },
  ]);
  expect((await open.events()).map(({ seq }) => seq)).toEqual([1, 2]);
});

test.runIf(process.env.RUMO_TEST_DATABASE)('a locked session holds up no other', async () => {
  const [locked, free] = [await project.open('consultiva'), await project.open('consultiva')];
  const { waiting } = await ctx.transaction(async (inner) => {
    await lockSession(inner, locked.id);
    const held = append(locked, 'Waits');
    expect((await append(free, 'Goes on')).seq).toBe(1);
    expect(await locked.events()).toEqual([]);
    return { waiting: held };
  });
  expect((await waiting).seq).toBe(1);
});
