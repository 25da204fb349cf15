import pg from 'pg';
import { historyTable, restoreMark } from '../platform/database/migrate.ts';

export interface Table {
  name: string;
  columns: string[];
}

/** From the catalogue, so that a migration's new table or column is kept without a change here. */
export const selectTables = `
  SELECT relname::text AS name, array_agg(attname::text ORDER BY attnum) AS columns
  FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
  WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
    AND relname NOT IN ('${historyTable}', '${restoreMark}')
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
    AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
  GROUP BY relname ORDER BY relname`;

const leftOut = new Set([
  // With the secret key, these would sign in whoever has the archive.
  'auth_sessions',
  'auth_verifications',
  // A preview ends with the server that it ran on.
  'previews',
  // Engines announce themselves.
  'engines',
  // An engine's worktree may be newer than the archive, and must not pass for the task's.
  'tasks.folder_id',
  'tasks.worktree_id',
  // The search index is rebuilt from the log. At their defaults, the two columns ask for that.
  'search_entries',
  'sessions.indexed_seq',
  'sessions.name_indexed',
]);

/** The tables and columns that an archive holds. */
export function worthKeeping(tables: Table[]): Table[] {
  return tables
    .filter(({ name }) => !leftOut.has(name))
    .map(({ name, columns }) => ({
      name,
      columns: columns.filter((column) => !leftOut.has(`${name}.${column}`)),
    }));
}

export function quoted({ name, columns }: Table): { table: string; columns: string } {
  return { table: pg.escapeIdentifier(name), columns: columns.map(pg.escapeIdentifier).join(', ') };
}
