import { bearer, httpClient, password } from '@rumo/testing';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';

const lines = [];
const requestLimit = 200;
const rumo = await startTestApi({
  requestLimit,
  publicUrl: new URL('http://rumo.example'),
  log: pino({ level: 'info' }, { write: (line) => lines.push(line) }),
});
const { admin, anonymous } = rumo;
const project = await rumo.project();
const signIn = (email, given, headers?) =>
  anonymous.post('/auth/sign-in/email', { email, password: given }, headers);

describe('the log', () => {
  const lineOf = (id) =>
    lines.map((line) => JSON.parse(line)).find((each) => each.requestId === id);

  test('has a line for a request, under the id that its answer carries', async () => {
    const member = await rumo.person({ project, role: 'viewer' });
    const { headers } = await member.post(`${project.route}/sessions`, { kind: 'consultiva' });
    await expect
      .poll(() => lineOf(headers.get('X-Request-Id')))
      .toMatchObject({
        method: 'POST',
        path: `/api${project.route}/sessions`,
        endpoint: 'createSession',
        userId: member.id,
        status: 403,
      });
  });

  test.each([
    ['from-a-proxy-1', /^from-a-proxy-1$/],
    ['"level":60', /^[\da-f-]{36}$/],
  ])('takes the id %s only if it is plain', async (given, expected) => {
    const { headers } = await admin.send('GET', '/me', undefined, { 'X-Request-Id': given });
    expect(headers.get('X-Request-Id')).toMatch(expected);
  });

  test('holds no token, cookie, password, key or query', async () => {
    const person = await rumo.person();
    const [Cookie] = (await signIn(person.email, password)).headers.getSetCookie()[0].split(';');
    await httpClient(rumo.url, { Cookie }).must('GET', '/search?q=private-words');
    await person.must('GET', '/me');
    await rumo.connect({ baseUrl: 'http://127.0.0.1:1', apiKey: 'sk-made-up-secret' });
    await httpClient(rumo.url, bearer('a-wrong-token')).get('/me');

    await expect.poll(() => lines.at(-1)).toContain('"status":401');
    const secrets = [Cookie.split('=')[1], person.headers.Authorization.slice(7), password];
    for (const secret of [...secrets, 'sk-made-up-secret', 'private-words', 'a-wrong-token'])
      expect(lines.join('')).not.toContain(secret);
  });
});

test('metrics count requests, events and runs, for an admin alone', async () => {
  const session = await project.open('consultiva');
  await session.note('One');
  await session.send('Two');
  const { body, headers } = await admin.get('/metrics');
  expect(headers.get('Content-Type')).toMatch(/^text\/plain.*version=0\.0\.4/);
  expect(body.split('\n')).toEqual(
    expect.arrayContaining([
      'rumo_request_duration_seconds_count{endpoint="postEvent",status="201"} 1',
      'rumo_events_total{type="note.added"} 1',
      'rumo_runs_waiting 1',
      'rumo_runs_leased 0',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  expect(await (await rumo.person()).get('/metrics')).toMatchObject(refusal(403, 'forbidden'));
});

describe('too many', () => {
  test('requests with one token are refused, with the time to wait, and others go on', async () => {
    const person = await rumo.person();
    const answers = await Promise.all(range(0, requestLimit).map(() => person.get('/me')));
    const refused = answers.filter(({ status }) => status !== 200);
    expect(refused).toMatchObject([refusal(429, 'rate_limited')]);
    expect(Number(refused[0].headers.get('Retry-After'))).toBeGreaterThan(0);

    const { token } = await admin.must('POST', `/users/${person.id}/tokens`, { name: 'another' });
    expect((await httpClient(rumo.url, bearer(token)).get('/me')).status).toBe(200);
  });

  test('wrong passwords stop even the right one, for that account and address alone; right ones do not count', async () => {
    const [guessed, other] = [await rumo.person(), await rumo.person()];
    expect((await signIn(guessed.email, password)).status).toBe(200);
    const answers = await Promise.all(
      range(1, 12).map((n) =>
        signIn(n % 2 ? guessed.email : guessed.email.toUpperCase(), 'a wrong one'),
      ),
    );
    expect(answers.filter(({ status }) => status === 401)).toHaveLength(10);
    expect(await signIn(guessed.email, password)).toMatchObject(refusal(429, 'rate_limited'));
    expect((await signIn(other.email, password)).status).toBe(200);
    const elsewhere = { 'X-Forwarded-For': '192.0.2.1' };
    expect((await signIn(guessed.email, password, elsewhere)).status).toBe(200);
  });
});

test('the check of the database names each session whose log has been tampered with', async () => {
  const open = async (kind) => {
    const session = await project.open(kind);
    for (const text of ['One', 'Two']) await session.note(text);
    return session;
  };
  const [gap, work, deleted] = [
    await open('consultiva'),
    await open('criativa'),
    await open('consultiva'),
  ];
  const unactivated = await open('criativa');
  await admin.must('POST', `${project.route}/execution/activate`, { sessionId: work.id });
  await rumo.sql(
    `INSERT INTO sessions (id, tag, project_id)
     SELECT id, left(id::text, 8), $1 FROM (SELECT md5(n::text)::uuid FROM generate_series(1, 600) AS n) AS made (id)`,
    project.id,
  );
  const [{ sessions }] = await rumo.sql('SELECT count(*)::int AS sessions FROM sessions');
  expect(await admin.must('GET', '/database/check')).toMatchObject({ sessions, faults: [] });

  await rumo.sql(`
    BEGIN;
    SET LOCAL session_replication_role = replica;
    DELETE FROM session_events WHERE session_id = '${gap.id}' AND seq = 1;
    UPDATE sessions SET kind = 'consultiva' WHERE id = '${work.id}';
    UPDATE sessions SET deleted_at = now() WHERE id = '${deleted.id}';
    UPDATE sessions SET activated = true WHERE id = '${unactivated.id}';
    COMMIT`);
  const { faults } = await admin.must('GET', '/database/check');
  expect(Object.fromEntries(faults.map(({ fault, hashtag }) => [fault, hashtag]))).toEqual({
    seq_not_dense: gap.hashtag,
    consultative_work: work.hashtag,
    not_erased: deleted.hashtag,
    activation_mismatch: unactivated.hashtag,
  });
});
