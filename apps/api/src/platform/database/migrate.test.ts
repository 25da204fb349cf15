import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { emptyDatabase } from '../../../test/harness.ts';
import { migrationsDir } from '../../../test/paths.ts';
import { readMigrations } from './migrate.ts';
import { openDatabase } from './open-database.ts';

const migrations = await readMigrations(migrationsDir);

async function withDatabase(options, upTo, work = async (_sql) => {}) {
  const database = await openDatabase({ ...options, migrations: upTo });
  try {
    await work(async (text, ...values) => (await database.pool.query(text, values)).rows);
  } finally {
    await database.close();
  }
}

test('sessions from before kinds existed become creative, and later rows consultative', async () => {
  const options = await emptyDatabase();
  const [projectId, before, after] = [randomUUID(), randomUUID(), randomUUID()];
  const insert = 'INSERT INTO sessions (id, tag, project_id) VALUES ($1, $2, $3)';

  await withDatabase(options, migrations.slice(0, 1), async (sql) => {
    await sql(`INSERT INTO projects (id, name, base_branch) VALUES ($1, 'Old', 'main')`, projectId);
    await sql(insert, before, before.slice(0, 8), projectId);
    const columns = Object.keys((await sql('SELECT * FROM sessions'))[0]);
    expect(columns.filter((column) => ['kind', 'name'].includes(column))).toEqual([]);
  });

  await withDatabase(options, migrations, async (sql) => {
    await sql(insert, after, after.slice(0, 8), projectId);
    expect(await sql('SELECT id, kind, name FROM sessions ORDER BY created_at')).toEqual([
      { id: before, kind: 'criativa', name: null },
      { id: after, kind: 'consultiva', name: null },
    ]);
  });
});

test('a failed migration leaves nothing behind, and a history that does not match is refused', async () => {
  const options = await emptyDatabase();
  const broken = { name: '9_broken', sql: 'CREATE TABLE half_done (id int); SELECT 1 / 0' };
  await expect(withDatabase(options, [...migrations, broken])).rejects.toThrow('division by zero');
  await withDatabase(options, migrations, async (sql) => {
    expect(await sql(`SELECT to_regclass('half_done') AS found`)).toEqual([{ found: null }]);
    expect(await sql('SELECT FROM _prisma_migrations')).toHaveLength(migrations.length);
  });

  await expect(withDatabase(options, migrations.slice(0, -1))).rejects.toThrow(
    'written by a newer Rumo',
  );
  const edited = migrations.with(0, { ...migrations[0], sql: `${migrations[0].sql} ` });
  await expect(withDatabase(options, edited)).rejects.toThrow('has been edited');
});

test('a session that was activated before the column existed is still the execution session', async () => {
  const options = await emptyDatabase();
  const [projectId, executing, other] = [randomUUID(), randomUUID(), randomUUID()];
  await withDatabase(options, migrations.slice(0, 5), async (sql) => {
    await sql(`INSERT INTO projects (id, name, base_branch) VALUES ($1, 'Old', 'main')`, projectId);
    for (const id of [executing, other]) {
      const insert = `INSERT INTO sessions (id, tag, project_id, kind) VALUES ($1, $2, $3, 'criativa')`;
      await sql(insert, id, id.slice(0, 8), projectId);
    }
    await sql(
      `INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, payload)
       VALUES ($1, 1, 'execution.activated', 'system', 'rumo', '{}')`,
      executing,
    );
  });
  await withDatabase(options, migrations, async (sql) => {
    expect(await sql('SELECT id FROM sessions WHERE activated')).toEqual([{ id: executing }]);
  });
});

test('the questions and plans that were open before their columns existed are found in the log', async () => {
  const options = await emptyDatabase();
  const projectId = randomUUID();
  const logs = {
    answered: ['questions.asked', 'questions.answered', 'plan.proposed', 'plan.accepted'],
    both: ['plan.proposed', 'message.sent', 'questions.asked'],
  };
  await withDatabase(options, migrations.slice(0, 5), async (sql) => {
    await sql(`INSERT INTO projects (id, name, base_branch) VALUES ($1, 'Old', 'main')`, projectId);
    for (const [name, types] of Object.entries(logs)) {
      const id = randomUUID();
      await sql(
        `INSERT INTO sessions (id, tag, project_id, name, kind, ideation_started) VALUES ($1, $2, $3, $4, 'criativa', true)`,
        id,
        id.slice(0, 8),
        projectId,
        name,
      );
      await sql(
        `INSERT INTO session_events (session_id, seq, type, actor_kind, actor_id, payload)
         SELECT $1, seq, type, 'system', 'rumo', '{}' FROM unnest($2::text[]) WITH ORDINALITY AS log (type, seq)`,
        id,
        types,
      );
    }
  });
  await withDatabase(options, migrations, async (sql) => {
    expect(await sql('SELECT name, questions_seq, plan_seq FROM sessions ORDER BY name')).toEqual([
      { name: 'answered', questions_seq: null, plan_seq: null },
      { name: 'both', questions_seq: 3, plan_seq: 1 },
    ]);
  });
});
