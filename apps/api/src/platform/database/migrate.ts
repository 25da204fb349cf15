import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Pool, PoolClient } from 'pg';
import { NoDataError, StartupError } from '../errors.ts';
import { digestOf } from '../secrets.ts';

export interface Migration {
  name: string;
  sql: string;
}

export interface AppliedMigration {
  name: string;
  checksum: string;
}

export interface Migratable {
  pool: Pool;
  /** Called with the first migration that a database of an earlier Rumo is about to get. */
  beforeUpgrade?: (client: PoolClient, migration: string) => Promise<void>;
}

/** A table that exists from a restore's first change to its last. */
export const restoreMark = '_rumo_restore';

// The lock and the table are Prisma Migrate's, so its own tools accept this history.
const lockId = 72707369;
export const historyTable = '_prisma_migrations';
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

export const selectApplied = `
  SELECT migration_name AS name, checksum FROM _prisma_migrations
  WHERE finished_at IS NOT NULL ORDER BY migration_name`;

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

/** Those of `migrations` that the data has not been through. Refuses data that has been through others. */
export function findPending(
  migrations: Migration[],
  applied: AppliedMigration[],
  holder: 'database' | 'archive',
): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartupError(
        `The ${holder} was written by a newer Rumo (it has migration ${name}). Upgrade Rumo.`,
      );
    }
    if (digestOf(known.sql) !== checksum) {
      throw new StartupError(
        `Migration ${name} has been edited since this ${holder} ran it. Restore that file.`,
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

export async function hasTable(client: PoolClient, name: string): Promise<boolean> {
  const { rowCount } = await client.query('SELECT WHERE to_regclass($1) IS NOT NULL', [name]);
  return rowCount === 1;
}

/** Gives `work` a connection, while no other process may change the schema. */
export async function withSchemaLock(
  pool: Pool,
  work: (client: PoolClient) => Promise<void>,
): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('SELECT pg_advisory_lock($1)', [lockId]);
    await work(client);
  } finally {
    // Dropping the connection frees the lock, and rolls back a migration that failed.
    client.release(true);
  }
}

/** `findPending` for a database. It only reads, so it leaves a database that is not Rumo's as it is. */
export async function readPending(
  client: PoolClient,
  migrations: Migration[],
): Promise<Migration[]> {
  if (!(await hasTable(client, historyTable))) return migrations;
  const { rows: applied } = await client.query<AppliedMigration>(selectApplied);
  return findPending(migrations, applied, 'database');
}

/** Applies what is pending, one transaction each. Prisma's own runner needs its native engine. */
export async function applyMigrations(
  client: PoolClient,
  migrations: Migration[],
  report?: (step: string) => void,
): Promise<void> {
  await client.query(createHistory);
  for (const { name, sql } of await readPending(client, migrations)) {
    report?.(`Applying migration ${name}`);
    await client.query('BEGIN');
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), digestOf(sql), name],
    );
    await client.query('COMMIT');
  }
}

async function assertNotHalfRestored(client: PoolClient): Promise<void> {
  if (await hasTable(client, restoreMark)) {
    throw new StartupError(
      'A restore into this database did not finish, so its data is incomplete. Run "rumo restore" again.',
    );
  }
}

export function migrate(
  { pool, beforeUpgrade }: Migratable,
  migrations: Migration[],
  report: (step: string) => void,
): Promise<void> {
  return withSchemaLock(pool, async (client) => {
    await assertNotHalfRestored(client);
    const [next] = await readPending(client, migrations);
    if (next && next !== migrations[0]) await beforeUpgrade?.(client, next.name);
    await applyMigrations(client, migrations, report);
  });
}

/** For a command that only looks. An upgrade cannot be undone, so it must not be the one to make it. */
export function assertCurrent(pool: Pool, migrations: Migration[]): Promise<void> {
  return withSchemaLock(pool, async (client) => {
    await assertNotHalfRestored(client);
    if (!(await hasTable(client, historyTable)))
      throw new NoDataError('That database has no Rumo data. Check RUMO_DATABASE_URL.');
    if ((await readPending(client, migrations)).length === 0) return;
    throw new StartupError(
      'This data is from an earlier Rumo, and "rumo serve" will upgrade it. To keep it as it is, first copy the data folder and, for PostgreSQL, run pg_dump.',
    );
  });
}
