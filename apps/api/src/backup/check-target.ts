import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { clonesPath } from '@rumo/git';
import type { PoolClient } from 'pg';
import {
  hasTable,
  historyTable,
  type Migration,
  readPending,
  restoreMark,
} from '../platform/database/migrate.ts';
import { StartupError } from '../platform/errors.ts';
import { quoted, selectTables, type Table, worthKeeping } from './tables.ts';

function notEmpty(what: string): StartupError {
  return new StartupError(
    `${what}. A restore needs an empty installation, so nothing was changed.`,
  );
}

/** A server with another data folder may be using the same PostgreSQL database. */
async function assertUnused(client: PoolClient): Promise<void> {
  const { rowCount } = await client.query(`
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'rumo' AND pid <> pg_backend_pid()`);
  if (rowCount) throw new StartupError('Rumo is running on this database. Stop it first.');
}

/** Tables that Rumo made, and that nobody has put anything in, count as nothing. */
async function assertNoData(client: PoolClient, migrations: Migration[]): Promise<void> {
  const { rows: tables } = await client.query<Table>(selectTables);
  // This throws if the tables are those of a newer Rumo.
  if (await hasTable(client, historyTable)) await readPending(client, migrations);
  else if (tables.length > 0) throw notEmpty("The database has tables that are not Rumo's");

  const inUse: string[] = [];
  for (const table of worthKeeping(tables)) {
    const { rowCount } = await client.query(`SELECT FROM ${quoted(table).table} LIMIT 1`);
    if (rowCount) inUse.push(table.name);
  }
  if (inUse.length > 0) throw notEmpty(`The database is not empty: it has ${inUse.join(', ')}`);
}

async function listClones(dataDir: string): Promise<string[]> {
  const folder = clonesPath(dataDir);
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.filter((name) => name.endsWith('.git')).map((name) => path.join(folder, name));
}

/**
 * Refuses a target that is in use or holds anything, other than what an unfinished restore left.
 * Gives the clones that such a restore made.
 */
export async function checkTarget(
  client: PoolClient,
  { dataDir, migrations }: { dataDir: string; migrations: Migration[] },
): Promise<string[]> {
  await assertUnused(client);
  let leftovers: string[] = [];
  if (await hasTable(client, restoreMark)) {
    const { rows } = await client.query<{ clone: string }>(`SELECT clone FROM ${restoreMark}`);
    leftovers = rows.map(({ clone }) => clone);
  } else await assertNoData(client, migrations);

  const clones = await listClones(dataDir);
  if (clones.some((clone) => !leftovers.includes(clone)))
    throw notEmpty(`The folder ${dataDir} is not empty: it has repositories`);
  return clones;
}
