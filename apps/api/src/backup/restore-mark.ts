import type { PoolClient } from 'pg';
import { historyTable, type Migration, restoreMark } from '../platform/database/migrate.ts';

const selectDrops = `
  SELECT name, format('DROP %s IF EXISTS %s CASCADE', kind, identity) AS statement FROM (
    SELECT 'TABLE', relname, oid::regclass::text, relnamespace FROM pg_class WHERE relkind = 'r'
    UNION ALL SELECT 'TYPE', typname, oid::regtype::text, typnamespace FROM pg_type WHERE typtype = 'e'
    UNION ALL SELECT 'ROUTINE', proname, oid::regprocedure::text, pronamespace FROM pg_proc
      WHERE NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_proc.oid AND deptype = 'e')
  ) AS object (kind, name, identity, namespace)
  WHERE namespace = current_schema()::regnamespace`;

/** Drops only what a migration names. The schema may hold other things, and need not be Rumo's to drop. */
async function dropSchema(client: PoolClient, migrations: Migration[]): Promise<void> {
  const named = new Set([
    historyTable,
    ...migrations.flatMap(({ sql }) => sql.match(/\w+/g) ?? []),
  ]);
  const { rows } = await client.query<{ name: string; statement: string }>(selectDrops);
  for (const { name, statement } of rows) if (named.has(name)) await client.query(statement);
}

/**
 * Marks the database as being restored, and takes it back to before the first migration, since the
 * archive's schema may be older than its own. The mark lists the clones that are about to be made,
 * so that another try can tell them from anyone else's.
 */
export async function beginRestore(
  client: PoolClient,
  { migrations, clones }: { migrations: Migration[]; clones: string[] },
): Promise<void> {
  await client.query('BEGIN');
  await client.query(`DROP TABLE IF EXISTS ${restoreMark}`);
  await client.query(`CREATE TABLE ${restoreMark} (clone text NOT NULL)`);
  await client.query(`INSERT INTO ${restoreMark} SELECT unnest($1::text[])`, [clones]);
  await dropSchema(client, migrations);
  await client.query('COMMIT');
}

export async function endRestore(client: PoolClient): Promise<void> {
  await client.query(`DROP TABLE ${restoreMark}`);
}
