import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { firstReleaseDatabase } from '@rumo/api/testing';
import { scratchFolder, spawnRumo } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { databases, installation, rounds, startFor, tell, timeout } from './plan.ts';

const sessions = 10_000;
const projectId = randomUUID();

/** Enough that the upgrade takes a while. Every session has been activated, and one is still active. */
const history = `
  INSERT INTO projects (id, name, base_branch) VALUES ('${projectId}', 'Old', 'main');
  INSERT INTO sessions (id, tag, project_id, kind, status, name, last_seq, indexed_seq, name_indexed)
  SELECT (tag || '-0000-4000-8000-000000000000')::uuid, tag, '${projectId}', 'criativa',
    CASE WHEN n = 7 THEN 'active' ELSE 'closed' END::session_status, 'Number ' || n, 1, 1, true
  FROM generate_series(1, ${sessions}) AS n, lpad(n::text, 8, '0') AS tag;
  ALTER TABLE session_events DISABLE TRIGGER one_execution_session;
  INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, payload)
  SELECT id, 1, 'execution.activated', 'system', 'rumo', '{}' FROM sessions;
  ALTER TABLE session_events ENABLE TRIGGER one_execution_session`;

async function killAfter({ dataDir, env }, line, delay) {
  const starting = spawnRumo(['--data-dir', dataDir, '--port', '0'], env);
  await starting.printed(line);
  await setTimeout(delay);
  const { output } = await starting.stop('SIGKILL');
  tell('Killed after', output.trim().split('\n').at(-1));
}

describe.concurrent.each(databases)('on %s', { timeout }, (database) => {
  const isEmbedded = database === 'embedded';

  test('kill -9 in the first start does not stop the next', async (context) => {
    for (const delay of rounds({ short: 1, long: 10, max: isEmbedded ? 2000 : 30 })) {
      const options = await installation(database, () => scratchFolder('data'));
      await killAfter(options, /Creating the database|Applying migration/, delay);
      const rumo = await startFor(context, options);
      const session = await (await rumo.project()).open('consultiva');
      expect((await session.note('It works')).seq).toBe(1);
      await rumo.stop();
    }
  });

  test('only serving upgrades, and kill -9 in an upgrade loses nothing', async (context) => {
    const delays = rounds({ short: 1, long: 10, max: 100 });
    for (const [round, delay] of delays.entries()) {
      const { env } = await installation(database, () => scratchFolder('unused'));
      const dataDir = await firstReleaseDatabase(env.RUMO_DATABASE_URL, history);
      const backup = spawnRumo(['backup', `${dataDir}.rumo`, '--data-dir', dataDir], env);
      expect(await backup.exited).toMatchObject({
        code: 1,
        output: expect.stringContaining('from an earlier Rumo'),
      });

      const step = isEmbedded && round % 2 ? /Copying the database/ : /Applying migration/;
      await killAfter({ dataDir, env }, step, delay);
      const rumo = await startFor(context, { dataDir, env });
      const { admin } = rumo;
      expect(await admin.must('GET', '/database/check')).toMatchObject({
        sessions,
        events: sessions,
        faults: [],
      });
      const { session } = await admin.must('GET', `/projects/${projectId}/execution/session`);
      expect(session.name).toBe('Number 7');
      await rumo.stop();
    }
  });
});
