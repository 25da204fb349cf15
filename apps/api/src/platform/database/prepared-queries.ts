import type { Pool } from 'pg';
import type { Prisma } from './client.ts';
import { waitMs } from './create-pool.ts';

/** Names each statement, so that a connection parses and plans it once. */
export function preparedQueries(
  pool: Pool,
): <Row extends object>(statement: Prisma.Sql) => Promise<Row[]> {
  const names = new Map<string, string>();
  return async <Row extends object>({ text, values }: Prisma.Sql) => {
    if (!names.has(text)) names.set(text, `rumo_${names.size}`);
    // A connection can die without a word, as in a failover. The pool discards one that times out.
    const query = { name: names.get(text), text, values, query_timeout: waitMs };
    return (await pool.query<Row>(query)).rows;
  };
}
