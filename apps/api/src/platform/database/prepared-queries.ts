import type { Pool } from 'pg';
import type { Prisma } from './client.ts';
import { waitMs } from './create-pool.ts';

/** A list of values makes a new statement for each length, and a connection keeps all that it has prepared. */
const maxPrepared = 300;
const names = new Map<string, string>();

/** A connection parses and plans a statement that has a name only once. The empty name is none. */
export function statementName(text: string): string {
  if (!names.has(text) && names.size < maxPrepared) names.set(text, `rumo_${names.size}`);
  return names.get(text) ?? '';
}

export function preparedQueries(
  pool: Pool,
): <Row extends object>(statement: Prisma.Sql) => Promise<Row[]> {
  return async <Row extends object>({ text, values }: Prisma.Sql) => {
    // A connection can die without a word, as in a failover. The pool discards one that times out.
    const query = { name: statementName(text), text, values, query_timeout: waitMs };
    return (await pool.query<Row>(query)).rows;
  };
}
