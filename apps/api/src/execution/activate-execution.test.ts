import { describe, expect, test } from 'vitest';
import { activation, range, refusal, startTestApi } from '../../test/harness.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';

const rumo = await startTestApi();
const { admin } = rumo;
const activate = (project, sessionId?) =>
  admin.post(`${project.route}/execution/activate`, { sessionId });

describe('findActiveExecutionSession never reads kind (if these fail, it has started to: undo that)', () => {
  test('a creative session that nobody activated is not the execution session', async () => {
    const project = await rumo.project();
    await project.open('criativa');
    expect(await findActiveExecutionSession(rumo.ctx, project.id)).toBeNull();
    expect(await admin.must('GET', `${project.route}/execution/session`)).toEqual({
      session: null,
    });
  });

  test('a session that carries the event is the execution session, whatever its kind says', async () => {
    const project = await rumo.project();
    const session = await project.open('criativa');
    await activate(project, session.id);
    // No path in the product can make this row, so the trigger is switched off to plant it.
    await rumo.sql('ALTER TABLE sessions DISABLE TRIGGER kind_is_permanent');
    await rumo.sql(`UPDATE sessions SET kind = 'consultiva' WHERE id = $1`, session.id);
    await rumo.sql('ALTER TABLE sessions ENABLE TRIGGER kind_is_permanent');

    expect(await findActiveExecutionSession(rumo.ctx, project.id)).toMatchObject({
      id: session.id,
    });
  });
});

describe('activating execution lands on', () => {
  test('the current execution session, even when another is named', async () => {
    const project = await rumo.project();
    const [current, other] = [await project.open('criativa'), await project.open('criativa')];
    await activate(project, current.id);

    expect(await activate(project, other.id)).toMatchObject({
      status: 200,
      body: { id: current.id },
    });
    expect((await activate(project)).body.id).toBe(current.id);
    expect(await current.types()).toEqual(Array(3).fill('execution.activated'));
    expect(await other.events()).toEqual([]);
    expect(await project.sessions()).toHaveLength(3);
  });

  test('else the session that is named', async () => {
    const project = await rumo.project();
    const named = await project.open('criativa');
    expect((await activate(project, named.id)).body.id).toBe(named.id);
    expect(await named.types()).toEqual(['execution.activated']);
    expect((await admin.must('GET', `${project.route}/execution/session`)).session.id).toBe(
      named.id,
    );
  });

  test("else the project's first session, not a later one", async () => {
    const project = await rumo.project();
    await project.open('criativa');
    expect((await activate(project)).body.id).toBe(project.initialSessionId);
  });

  test('else, once that is closed, a new creative session', async () => {
    const project = await rumo.project();
    const bystander = await project.open('criativa');
    await admin.must('POST', `${project.route}/sessions/${project.initialSessionId}/close`);

    const { body } = await activate(project);
    expect(body).toMatchObject({ kind: 'criativa', lastSeq: 1 });
    expect([project.initialSessionId, bystander.id]).not.toContain(body.id);
  });
});

test('naming a consultative session is refused even when there is an execution session to land on', async () => {
  const project = await rumo.project();
  await activate(project);
  const session = await project.open('consultiva');
  expect(await activate(project, session.id)).toMatchObject(refusal(409, 'session_consultative'));
  expect(await admin.post(`${session.route}/events`, activation)).toMatchObject(
    refusal(409, 'session_consultative'),
  );
});

test("naming another project's session is refused", async () => {
  const [project, other] = [await rumo.project(), await rumo.project()];
  expect(await activate(project, other.initialSessionId)).toMatchObject(refusal(404, 'not_found'));
});

test('posting the event to a second session is refused, naming the first', async () => {
  const project = await rumo.project();
  const [first, second] = [await project.open('criativa'), await project.open('criativa')];
  await admin.must('POST', `${first.route}/events`, activation);

  for (const answer of [
    await admin.post(`${second.route}/events`, activation),
    await rumo.engine.post(`/internal/sessions/${second.id}/events`, activation),
  ]) {
    expect(answer).toMatchObject(refusal(409, 'execution_exists'));
    expect(answer.body).toMatchObject({
      sessionId: first.id,
      detail: expect.stringContaining(first.hashtag),
    });
  }
  expect((await second.read()).lastSeq).toBe(0);
});

test('a former execution session cannot be reopened, or planted, beside the current one', async () => {
  const project = await rumo.project();
  const [former, current, third] = [
    await project.open('criativa'),
    await project.open('criativa'),
    await project.open('criativa'),
  ];
  await activate(project, former.id);
  await former.close();
  await activate(project, current.id);

  expect(await admin.post(`${former.route}/reopen`)).toMatchObject(
    refusal(409, 'execution_exists'),
  );
  await expect(
    rumo.sql(`UPDATE sessions SET status = 'active' WHERE id = $1`, former.id),
  ).rejects.toThrow('at most one');
  await expect(
    rumo.sql(
      `INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, payload)
       VALUES ($1, 1, 'execution.activated', 'system', 'test', '{}')`,
      third.id,
    ),
  ).rejects.toThrow('at most one');

  await current.close();
  expect((await admin.post(`${former.route}/reopen`)).status).toBe(200);
});

describe('when requests race', () => {
  const executing = (project) =>
    rumo.sql(
      `SELECT id FROM sessions WHERE project_id = $1 AND status = 'active'
       AND id IN (SELECT session_id FROM session_events WHERE type = 'execution.activated')`,
      project.id,
    );

  test('20 activations through every route, on several sessions, leave one execution session', async () => {
    const project = await rumo.project();
    const sessions = await Promise.all(range(1, 4).map(() => project.open('criativa')));
    const routes = [
      (session) => admin.post(`${session.route}/events`, activation),
      (session) => rumo.engine.post(`/internal/sessions/${session.id}/events`, activation),
      (session) => activate(project, session.id),
    ];

    const answers = await Promise.all(
      range(0, 19).map((turn) => routes[turn % 3](sessions[turn % 4])),
    );

    expect(answers.filter(({ status }) => ![200, 201, 409].includes(status))).toEqual([]);
    const landedOn = new Set(answers.map(({ body }) => body.sessionId ?? body.id));
    expect(await executing(project)).toEqual([...landedOn].map((id) => ({ id })));
    expect(landedOn.size).toBe(1);
    expect(await project.sessions()).toHaveLength(5);
  });

  test('activations with no session to take open exactly one', async () => {
    const project = await rumo.project();
    await admin.must('POST', `${project.route}/sessions/${project.initialSessionId}/close`);
    const answers = await Promise.all(range(1, 10).map(() => activate(project)));
    expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 200));
    expect(await project.sessions()).toHaveLength(2);
  });

  test('reopening and activating do not both win', async () => {
    const project = await rumo.project();
    const former = await project.open('criativa');
    await activate(project, former.id);
    await former.close();

    const answers = await Promise.all(
      range(0, 9).map((turn) =>
        turn % 2 ? activate(project) : admin.post(`${former.route}/reopen`),
      ),
    );
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    expect(await executing(project)).toHaveLength(1);
  });
});
