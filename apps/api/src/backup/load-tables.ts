import type { PoolClient } from 'pg';
import { type Manifest, tableEntry } from './format.ts';
import type { Archive } from './open-archive.ts';
import { type Report, trackProgress } from './progress.ts';
import { readRows } from './rows.ts';
import { quoted, selectTables, type Table } from './tables.ts';

/**
 * Triggers rule on what happens next, and these rows are history. Foreign keys are checked once, at
 * the end, so the order of the tables does not matter.
 */
const selectGuards = `
  SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname) AS lift,
    format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname) AS reinstate
  FROM pg_trigger WHERE NOT tgisinternal AND tgrelid = ANY($1::regclass[])
  UNION ALL
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`;

type ArchivedTable = Manifest['tables'][number];

/** The archive's tables, less any name that the schema lacks. So only the catalogue's names reach SQL. */
function matchSchema(archived: ArchivedTable[], schema: Table[], report: Report): ArchivedTable[] {
  return archived.flatMap(({ name, columns, rows }) => {
    const known = schema.find((table) => table.name === name)?.columns;
    if (!known) {
      report(`Leaving out the table ${name}, which no migration made`);
      return [];
    }
    for (const stray of columns.filter((column) => !known.includes(column)))
      report(`Leaving out the column ${name}.${stray}, which no migration made`);
    return { name, rows, columns: known.filter((column) => columns.includes(column)) };
  });
}

/** Fills a schema that is as the archive's migrations left it. */
export async function loadTables(
  client: PoolClient,
  archive: Archive,
  report: Report,
): Promise<void> {
  const { rows: schema } = await client.query<Table>(selectTables);
  const tables = matchSchema(archive.manifest.tables, schema, report);
  const { rows: guards } = await client.query<{ lift: string; reinstate: string }>(selectGuards, [
    tables.map((each) => quoted(each).table),
  ]);
  const total = tables.reduce((sum, { rows }) => sum + rows, 0);
  const count = trackProgress(report, 'Loading the tables', total);

  for (const { lift } of guards) await client.query(lift);
  for (const each of tables) {
    const { table, columns } = quoted(each);
    const insert = `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1)`;
    let loaded = 0;
    for await (const rows of readRows(archive.read(tableEntry(each.name)))) {
      const inserted = (await client.query(insert, [rows])).rowCount ?? 0;
      loaded += inserted;
      count(inserted);
    }
    if (loaded !== each.rows)
      throw new Error(`the archive has ${loaded} rows of ${each.name}, and lists ${each.rows}`);
    await client.query(`ANALYZE ${table}`);
  }
  for (const { reinstate } of guards) await client.query(reinstate);
}
