import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { range, startTestApi } from '../../test/harness.ts';
import { rumo as actor } from '../platform/caller.ts';
import { lockSession } from '../platform/database/locks.ts';
import { createSession } from '../sessions/create-session.ts';
import { renameSession } from '../sessions/rename-session.ts';
import { appendSessionEvent } from './append-session-event.ts';

const { ctx, sql, project: newProject } = await startTestApi();
const project = await newProject();
const append = ({ id: sessionId }, text) =>
  appendSessionEvent(ctx, { sessionId, actor, type: 'note.added', payload: { text } });

test('appends that wait share a commit, and each gets its own answer', async () => {
  const sessions = [await project.open('consultiva'), await project.open('criativa')];
  const events = await Promise.all(range(0, 19).map((n) => append(sessions[n % 2], `Note ${n}`)));

  for (const [index, session] of sessions.entries())
    expect(await session.events()).toEqual(events.filter((_, n) => n % 2 === index));
  const commits = 'SELECT DISTINCT xmin::text FROM session_events WHERE session_id = ANY($1)';
  expect(
    await sql(
      commits,
      sessions.map(({ id }) => id),
    ),
  ).toHaveLength(1);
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
    { value: { seq: 1 } },
    { reason: { code: 'session_consultative' } },
    { reason: { code: 'session_closed' } },
    { value: { seq: 2 } },
  ]);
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

test('sessions that are opened or renamed together each get their own answer', async () => {
  const open = (projectId, name) => createSession(ctx, { projectId, kind: 'consultiva', name });
  const [first, gone, second] = await Promise.allSettled([
    open(project.id, 'First'),
    open(randomUUID(), 'Nowhere'),
    open(project.id, 'Second'),
  ]);
  expect([first.value.name, gone.reason.code, second.value.name]).toEqual([
    'First',
    'not_found',
    'Second',
  ]);

  const names = ['One', 'Two', null];
  const renamed = await Promise.all(
    [first, first, second].map(({ value }, index) =>
      renameSession(ctx, { sessionId: value.id, name: names[index] }),
    ),
  );
  expect(renamed.map(({ name }) => name)).toEqual(names);
});
