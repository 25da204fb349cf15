import pg from 'pg';
import type { Logger } from 'pino';

/** For a connection, and for the answer to a statement that other requests may be queued behind. */
export const waitMs = 30_000;

/**
 * The settings go in a statement, since PgBouncer refuses them as start-up options, and a URL's own
 * `options` would replace them.
 */
async function setUp(client: pg.ClientBase): Promise<void> {
  // A lost connection fails its next query too, and an error event that nobody hears ends the process.
  client.on('error', () => {});
  // Prisma's adapter reads and writes timestamps as if the connection were in UTC.
  await client.query(`SET TimeZone = 'UTC'; SET jit = off`);
}

/** A pool that outlives the loss of any of its connections. */
export function createPool(log: Logger, config: pg.PoolConfig): pg.Pool {
  // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types do not say so.
  const pool = new pg.Pool({ ...config, connectionTimeoutMillis: waitMs, onConnect: setUp });
  pool.on('error', (error) =>
    log.warn({ reason: error.message }, 'A database connection was lost'),
  );
  return pool;
}
