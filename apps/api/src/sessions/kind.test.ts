import { randomUUID } from 'node:crypto';
import { eventRules, eventTypes } from '@rumo/contract';
import { makeRepository } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { activation, refusal, startTestApi } from '../../test/harness.ts';
import { appendSessionEvent } from '../events/append-session-event.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const project = await rumo.project();

describe("a session's kind", () => {
  test.each(['consultiva', 'criativa'])(
    'is %s when opened so, and opening causes nothing',
    async (kind) => {
      const { status, body } = await admin.post(`${project.route}/sessions`, { kind });
      expect(status).toBe(201);
      expect(body).toMatchObject({
        projectId: project.id,
        kind,
        name: null,
        hashtag: `#${body.id.slice(0, 8)}`,
        status: 'active',
        lastSeq: 0,
        working: false,
      });
      expect(Math.abs(Date.parse(body.createdAt) - Date.now())).toBeLessThan(3_600_000);
      expect(await admin.must('GET', `${project.route}/sessions/${body.id}/events`)).toEqual({
        items: [],
        lastSeq: 0,
      });
    },
  );

  test.each([{}, { kind: null }, { kind: 'creative' }])(
    'is required: %j is refused',
    async (body) => {
      expect(await admin.post(`${project.route}/sessions`, body)).toMatchObject(
        refusal(400, 'invalid_request', 'kind'),
      );
    },
  );

  test('cannot be changed by the route, nor behind its back', async () => {
    const session = await project.open('consultiva');
    expect(await admin.patch(session.route, { name: 'x', kind: 'criativa' })).toMatchObject(
      refusal(400, 'invalid_request', 'kind'),
    );
    await expect(
      rumo.sql(`UPDATE sessions SET kind = 'criativa' WHERE id = $1`, session.id),
    ).rejects.toThrow('kind never changes');
    expect(await session.read()).toMatchObject({ kind: 'consultiva', name: null });
  });

  test('is consultative for a row that came by any other path', async () => {
    const id = randomUUID();
    await rumo.sql(
      'INSERT INTO sessions (id, tag, project_id) VALUES ($1, $2, $3)',
      id,
      id.slice(0, 8),
      project.id,
    );
    expect(await admin.must('GET', `${project.route}/sessions/${id}`)).toMatchObject({
      kind: 'consultiva',
    });
  });

  test.each([
    ['provision', () => admin.must('POST', '/projects', { name: 'New' })],
    [
      'adopt',
      () => admin.must('POST', '/projects', { name: 'Old', source: makeRepository().path }),
    ],
    ['seed', () => admin.must('POST', '/seed')],
  ])('is creative for the one session that %s opens', async (_path, create) => {
    const { id, initialSessionId } = await create();
    const { items } = await admin.must('GET', `/projects/${id}/sessions`);
    expect(items).toMatchObject([
      { id: initialSessionId, kind: 'criativa', name: null, lastSeq: 0 },
    ]);
  });
});

describe('a consultative session', () => {
  test.each([
    ["the user's event route", (session) => admin.post(`${session.route}/events`, activation)],
    [
      "the engine's event route",
      (session) => rumo.engine.post(`/internal/sessions/${session.id}/events`, activation),
    ],
    [
      'the activate route',
      (session) => admin.post(`${project.route}/execution/activate`, { sessionId: session.id }),
    ],
    [
      'the ideation route',
      (session) => admin.post(`${session.route}/ideation`, { text: 'Build it' }),
    ],
  ])('refuses producing work through %s, and uses no seq', async (_route, attempt) => {
    const session = await project.open('consultiva');
    await session.note('before');

    expect(await attempt(session)).toMatchObject(refusal(409, 'session_consultative'));

    expect(await session.read()).toMatchObject({
      kind: 'consultiva',
      lastSeq: 1,
      ideationStarted: false,
      working: false,
    });
    expect((await session.note('after')).seq).toBe(2);
  });

  const insertEvent = (session, type, taskId = null) =>
    rumo.sql(
      `INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, task_id, payload)
       VALUES ($1, 1, $2, 'system', 'test', $3, '{}')`,
      session.id,
      type,
      taskId,
    );

  test.each(eventTypes.filter((type) => eventRules(type).producing))(
    'refuses %s in the funnel, and in the database too',
    async (type) => {
      const session = await project.open('consultiva');
      const event = {
        sessionId: session.id,
        type,
        payload: {},
        actor: { kind: 'system', id: 'test' },
      };
      await expect(appendSessionEvent(rumo.ctx, event)).rejects.toMatchObject({
        code: 'session_consultative',
      });
      await expect(insertEvent(session, type)).rejects.toThrow('a consultative session takes no');
      expect((await session.read()).lastSeq).toBe(0);
    },
  );

  test.each(eventTypes.filter((type) => !eventRules(type).producing))(
    'is allowed %s by the database',
    async (type) => {
      const session = await project.open('consultiva');
      await insertEvent(session, type);
      expect(await session.types()).toEqual([type]);
    },
  );

  test("refuses a task's event in the funnel, even one of a type that it takes", async () => {
    const session = await project.open('consultiva');
    const event = {
      sessionId: session.id,
      taskId: randomUUID(),
      type: 'message.sent',
      payload: { text: 'Build it' },
      actor: { kind: 'system', id: 'test' },
    };
    await expect(appendSessionEvent(rumo.ctx, event)).rejects.toMatchObject({
      code: 'session_consultative',
    });
  });

  test("is refused a family of events that nobody has declared, and any task's event", async () => {
    const session = await project.open('consultiva');
    await expect(insertEvent(session, 'deployment.started')).rejects.toThrow(
      'a consultative session takes no',
    );
    await expect(insertEvent(session, 'message.sent', randomUUID())).rejects.toThrow(
      'a consultative session takes no',
    );
  });
});
