import { PrismaPg } from '@prisma/adapter-pg';
import type { Logger } from 'pino';
import { StartupError } from '../errors.ts';
import { PrismaClient } from './client.ts';
import { createPool, waitMs } from './create-pool.ts';
import { type EmbeddedOptions, openEmbedded } from './embedded/open-embedded.ts';
import { faultOf } from './faults.ts';
import { assertCurrent, type Migratable, type Migration, migrate } from './migrate.ts';
import { statementName } from './prepared-queries.ts';

export interface Store extends Migratable {
  /** Whether its disk can take more, as far as this process can tell. */
  hasRoom: () => boolean;
  close(): Promise<void>;
}

export interface Database extends Store {
  prisma: PrismaClient;
}

export interface DatabaseOptions extends EmbeddedOptions {
  /** A PostgreSQL server. Without one, the embedded database is used. */
  databaseUrl?: string;
  migrations: Migration[];
  /** Refuses a database that is missing or out of date, instead of making or upgrading it. */
  asFound?: boolean;
}

const certificateAdvice =
  'Unlike psql, Rumo verifies the certificate with sslmode=require too. In RUMO_DATABASE_URL, add sslrootcert=FILE to trust it, or use sslmode=no-verify to encrypt without verifying.';

async function openServer(connectionString: string, log: Logger): Promise<Store> {
  const pool = createPool(log, {
    connectionString,
    // A restore looks for this name, to tell whether a server is using its target.
    application_name: 'rumo',
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
    const advice =
      faultOf(cause) === 'untrusted_certificate' ? certificateAdvice : 'Check RUMO_DATABASE_URL.';
    throw new StartupError(`Could not connect to PostgreSQL. ${advice} (${String(cause)})`);
  }
  return { pool, hasRoom: () => true, close: () => pool.end() };
}

/** Opens either kind of database as it is. */
export function openStore(options: Omit<DatabaseOptions, 'migrations'>): Promise<Store> {
  return options.databaseUrl ? openServer(options.databaseUrl, options.log) : openEmbedded(options);
}

/** Opens either kind of database, and brings its schema up to date. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { migrations, report, asFound } = options;
  const store = await openStore(options);
  try {
    await (asFound ? assertCurrent(store.pool, migrations) : migrate(store, migrations, report));
  } catch (error) {
    await store.close();
    throw error;
  }

  const prisma = new PrismaClient({
    adapter: new PrismaPg(store.pool, { statementNameGenerator: ({ sql }) => statementName(sql) }),
    transactionOptions: { maxWait: waitMs, timeout: waitMs * 2 },
  });
  return {
    ...store,
    prisma,
    async close() {
      await prisma.$disconnect();
      await store.close();
    },
  };
}
