import pg from 'pg';
import type { Logger } from 'pino';

/** For a connection, and for the answer to a statement that other requests may be queued behind. */
export const waitMs = 30_000;

/** A pool that outlives the loss of any of its connections. */
export function createPool(log: Logger, config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    connectionTimeoutMillis: waitMs,
    // Prisma's adapter reads and writes timestamps as if the connection were in UTC.
    options: '-c TimeZone=UTC -c jit=off',
  });
  pool.on('error', (error) =>
    log.warn({ reason: error.message }, 'A database connection was lost'),
  );
  // One that is in use fails its next query too, and an error event that nobody hears ends the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}
