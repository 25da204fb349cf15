import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { expect } from '@playwright/test';
import { runSql } from '@rumo/testing';
import { interleaved, report, timed } from './measure.ts';
import { send } from './send.ts';
import { note, test } from './subjects.ts';

/** Session number `n`. Multiplying by an odd number scatters the hashtags and repeats none. */
const tagOf = (n) => `lpad(to_hex(${n}::bigint * 2654435761 % 4294967296), 8, '0')`;
const idOf = (n) => `(${tagOf(n)} || '-0000-4000-8000-000000000000')::uuid`;

/**
 * Ten events a session. The oldest 50 sessions are a quiet project's, and the rest a busy one's. One in
 * ten has executed and been closed, three wait for answers, and number 51 executes now and is the longest.
 */
function history(sessions, { quiet, busy }) {
  const longest = sessions + 109;
  return [
    `INSERT INTO sessions (id, tag, project_id, kind, status, name, questions_seq, last_seq, indexed_seq, name_indexed, created_at, last_activity_at)
     SELECT ${idOf('n')}, ${tagOf('n')}, CASE WHEN n <= 50 THEN '${quiet.id}' ELSE '${busy.id}' END::uuid,
       CASE WHEN n % 10 < 4 THEN 'criativa' ELSE 'consultiva' END::session_kind,
       CASE WHEN n % 10 = 0 THEN 'closed' ELSE 'active' END::session_status,
       'Session ' || n, CASE WHEN n IN (2, 52, 62) THEN 1 END, events, events, true, at, at
     FROM generate_series(1, ${sessions}) AS n,
       LATERAL (SELECT CASE WHEN n = 51 THEN ${longest} ELSE 9 END, now() - (${sessions} - n) * interval '1 minute') AS made (events, at)`,
    `INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, payload)
     SELECT id, seq, CASE WHEN activates THEN 'execution.activated' ELSE 'note.added' END, 'system', 'rumo',
       CASE WHEN activates THEN '{}' ELSE '${JSON.stringify(note.payload)}' END::jsonb
     FROM sessions, generate_series(1, last_seq) AS seq,
       LATERAL (SELECT seq = 1 AND (status = 'closed' OR id = ${idOf(51)})) AS made (activates)`,
    'VACUUM (ANALYZE)',
  ];
}

async function runWhileStopped(subject, statements) {
  await subject.stop();
  const embedded = subject.databaseUrl
    ? null
    : await PGlite.create(path.join(subject.dataDir, 'database'));
  for (const sql of statements) await (embedded?.exec(sql) ?? runSql(subject.databaseUrl, sql));
  await embedded?.close();
  await subject.start();
}

/** What the screens ask for, and how many items each answer must have. */
async function screensOf(subject, sessions) {
  const [quiet, busy] = [await subject.project(), await subject.project()];
  const member = await subject.person({ project: busy, role: 'developer' });
  const newcomer = await subject.person({ project: quiet, role: 'developer' });
  await runWhileStopped(subject, history(sessions, { quiet, busy }));
  const { session } = await member.must('GET', `${busy.route}/execution/session`);
  expect(session.name).toBe('Session 51');

  async function get(client, counts) {
    for (const [route, count] of Object.entries(counts))
      expect((await client.must('GET', route)).items?.length, route).toBe(count);
    return async () => {
      for (const route of Object.keys(counts)) await send(client, route);
    };
  }
  const dashboard = { '/projects': 1, '/sessions': 50, '/me/sessions': 30 };
  return {
    dashboard: await get(member, { ...dashboard, '/needs-you': 2 }),
    'dashboard of a quiet project': await get(newcomer, { ...dashboard, '/needs-you': 1 }),
    'session list': await get(member, { [`${busy.route}/sessions`]: 50 }),
    'session list, filtered to none': await get(member, {
      [`${busy.route}/sessions?kind=consultiva&status=closed`]: 0,
    }),
    tail: await get(member, { [`${busy.route}/sessions/${session.id}/events`]: 200 }),
    'execution session': await get(member, { [`${busy.route}/execution/session`]: undefined }),
  };
}

for (const kind of ['postgresql', 'embedded']) {
  test(`100,000 sessions take at most 1.5 times as long as 100, on ${kind}`, async ({ launch }) => {
    const small = await screensOf(await launch(kind), 100);
    const large = await screensOf(await launch(kind), 100_000);
    for (const name of Object.keys(small)) {
      const [few, many] = await interleaved(201, [small[name], large[name]], timed);
      report(`${name}, ${kind}, ms`, { 100: few, '100,000': many, ratio: many / few });
      expect.soft(many / few, name).toBeLessThanOrEqual(1.5);
    }
  });
}
