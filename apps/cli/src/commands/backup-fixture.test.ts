// People hold archives like this one. Never remake it: if a test here fails, their restore does too.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import {
  bearer,
  createDatabase,
  git,
  httpClient,
  password,
  preparedDataFolder,
  runSql,
  sessionHandle,
} from '@rumo/testing';
import { expect, test } from 'vitest';
import { fixture, hasPostgres, newPath, withManifest, runOn, serve } from '../../test/backups.ts';

const archive = fixture('format-1.rumo');
const madeUpToken = 'rumo_6kG0V01DgJxVwlaXL2hrkCBY2FFgsAZMXZ9nedENEK0';
const projectId = 'f31b33b3-840c-48db-aef4-283f882fd2be';
const project = `/projects/${projectId}`;

test('an archive of format 1 is restored with all that it held, and its work goes on', async () => {
  const target = { dataDir: preparedDataFolder() };
  expect(await runOn(target, 'restore', archive, '--secret-key', fixture('format-1.key'))).toEqual({
    code: 0,
    output: expect.stringContaining('Stored keys work'),
  });
  const rumo = await serve(target);
  const ada = httpClient(rumo.url, bearer(madeUpToken));
  const list = async (route) => (await ada.must('GET', route)).items;

  await httpClient(rumo.url).must('POST', '/auth/sign-in/email', {
    email: 'bia@example.com',
    password,
  });
  expect(await list('/users')).toMatchObject([
    { name: 'Bia', admin: false },
    { name: 'Ada', admin: true },
  ]);
  expect(await list(`${project}/members`)).toMatchObject([{ name: 'Bia', role: 'viewer' }]);
  expect(await list('/connections')).toMatchObject([
    { name: 'Made-up model', baseUrl: 'https://models.example/v1', hasApiKey: true },
  ]);

  const sessions = await list(`${project}/sessions`);
  expect(sessions).toMatchObject([
    {
      hashtag: '#c61d9054',
      kind: 'consultiva',
      name: 'Combustível 🏮',
      status: 'closed',
      lastSeq: 6,
      createdAt: '2026-12-26T08:46:29.006Z',
    },
    { hashtag: '#a969ae24', kind: 'criativa', name: null, status: 'active', lastSeq: 30 },
  ]);
  const [chat, work] = sessions.map((session) => sessionHandle(ada, session));
  expect(await chat.events()).toMatchObject([
    { type: 'message.sent', payload: { text: 'How long does the paraffin last?' } },
    { type: 'turn.started' },
    { type: 'usage.recorded' },
    { type: 'agent.replied', payload: { text: 'It burns for 36 hours.' } },
    { type: 'turn.ended', payload: { outcome: 'completed' } },
    { type: 'session.closed' },
  ]);
  expect((await ada.get('/hashtags/56893c4c')).status, 'the deleted session').toBe(404);
  expect(await list('/search?q=paraffin')).toMatchObject([{ session: { id: chat.id }, seq: 1 }]);

  const note = { type: 'note.added', payload: { text: 'Only once' } };
  const repeated = await ada.post(`${work.route}/events`, note, { 'Idempotency-Key': 'note-1' });
  expect(repeated.body.seq).toBe(2);

  const tasks = await list(`${project}/tasks`);
  expect(tasks).toMatchObject([
    { title: 'Add a handle', status: 'in_review' },
    { title: 'Add a wick', status: 'merged' },
  ]);
  const [unmerged, merged] = tasks.map(rumo.task);
  expect((await merged.diff()).files).toMatchObject([{ path: 'wick.txt' }]);
  await unmerged.merge();
  await unmerged.reaches('merged');
  await ada.must('POST', `${project}/execution/deliver`);

  const checkout = newPath('lantern');
  git('.', 'clone', (await ada.must('GET', project)).clonePath, checkout);
  const read = (name) => readFileSync(path.join(checkout, name), 'utf8');
  expect(['wick.txt', 'handle.txt'].map(read)).toEqual(['cotton\n', 'brass\n']);
});

test.runIf(hasPostgres)(
  'rows from an older schema go through the later migrations, in a target that has had them all',
  async () => {
    const url = await createDatabase();
    const target = { dataDir: newPath('data'), env: { RUMO_DATABASE_URL: url } };
    await (await serve(target)).stop();
    await runSql(url, "CREATE FUNCTION not_rumos() RETURNS int LANGUAGE sql AS 'SELECT 1'");
    const guards = `
      SELECT tgname, tgenabled FROM pg_trigger WHERE NOT tgisinternal
      UNION ALL SELECT conname, contype FROM pg_constraint ORDER BY 1, 2`;
    const guardsBefore = await runSql(url, guards);

    // The second migration adds a session's kind, and makes those that exist creative.
    const older = withManifest(archive, (manifest) => manifest.migrations.splice(1));
    expect((await runOn(target, 'restore', older)).code).toBe(0);
    expect(await runSql(url, 'SELECT DISTINCT kind FROM sessions')).toEqual([{ kind: 'criativa' }]);
    expect(await runSql(url, guards)).toEqual(guardsBefore);
    expect(await runSql(url, 'SELECT not_rumos()')).toEqual([{ not_rumos: 1 }]);
  },
);
