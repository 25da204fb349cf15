import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Pool, PoolClient } from 'pg';
import { StartupError } from '../errors.ts';
import { digestOf } from '../secrets.ts';

export interface Migration {
  name: string;
  sql: string;
}

// The lock and the table are Prisma Migrate's, so its own tools accept this history.
const lockId = 72707369;
const createHistory = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return Promise.all(
    names.toSorted().map(async (name) => ({
      name,
      sql: await readFile(path.join(folder, name, 'migration.sql'), 'utf8'),
    })),
  );
}

async function findPending(client: PoolClient, migrations: Migration[]): Promise<Migration[]> {
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartupError(
        `The database was written by a newer Rumo (it has migration ${name}). Upgrade Rumo.`,
      );
    }
    if (digestOf(known.sql) !== checksum) {
      throw new StartupError(
        `Migration ${name} has been edited since this database ran it. Restore that file.`,
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

/** Applies what is pending, one transaction each. Prisma's own runner needs its native engine. */
export async function migrate(
  pool: Pool,
  migrations: Migration[],
  report: (step: string) => void,
): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('SELECT pg_advisory_lock($1)', [lockId]);
    await client.query(createHistory);
    for (const { name, sql } of await findPending(client, migrations)) {
      report(`Applying migration ${name}`);
      await client.query('BEGIN');
      await client.query(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), digestOf(sql), name],
      );
      await client.query('COMMIT');
    }
  } finally {
    // Dropping the connection frees the lock, and rolls back a migration that failed.
    client.release(true);
  }
}
