import { existsSync, statfsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import type { Logger } from 'pino';
import { repeat } from '../../repeat.ts';
import { createPool } from '../create-pool.ts';
import type { Store } from '../open-database.ts';
import { DatabaseThread, startWorker } from './database-thread.ts';
import { lockFolder } from './lock-folder.ts';
import { maintain } from './maintain.ts';
import { makeFolderWhole } from './sync-files.ts';
import { WorkerSocket } from './worker-socket.ts';

/** The write-ahead log grows by 16 MiB at a time, and PostgreSQL crashes if it cannot. */
const reserveBytes = 20 * 1024 * 1024;

export interface EmbeddedOptions {
  dataDir: string;
  /** The bundle of `worker.ts`. */
  workerFile: string;
  maintainEveryMs?: number;
  log: Logger;
  report: (step: string) => void;
  /** Another process may have the database, and this one must end. */
  onFatal: (error: Error) => void;
}

async function createIfMissing(
  { workerFile, report }: EmbeddedOptions,
  folder: string,
): Promise<void> {
  if (existsSync(folder)) return;
  report(`Creating the database in ${folder}`);
  // Initialising takes twice the memory of serving, and only a thread that ends gives it back.
  const initializer = await startWorker(workerFile, { task: 'initialize', folder });
  await initializer.terminate();
}

/** PGlite in a thread, behind a pool of one connection, so that it serves as any PostgreSQL does. */
export async function openEmbedded(options: EmbeddedOptions): Promise<Store> {
  const { dataDir, workerFile, log, report, onFatal, maintainEveryMs = 10_000 } = options;
  const folder = path.join(dataDir, 'database');
  const thread = new DatabaseThread(workerFile, folder, log);
  const unlock = await lockFolder(folder, onFatal);
  try {
    await createIfMissing(options, folder);
    await thread.ready();
  } catch (error) {
    await unlock();
    throw error;
  }

  const pool = createPool(log, {
    stream: () => new WorkerSocket(thread),
    max: 1,
    idleTimeoutMillis: 0,
    // What is left out here, `pg` would take from PG* variables.
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    options: '-c TimeZone=UTC',
  });
  const stopMaintaining = repeat(log, maintainEveryMs, () => maintain(pool));

  return {
    pool,
    hasRoom() {
      const { bavail, bsize } = statfsSync(folder);
      return bavail * bsize >= reserveBytes;
    },
    async beforeUpgrade(client, migration) {
      const copy = `${folder}.before-${migration}`;
      report(`Copying the database to ${copy}, in case you need to go back`);
      // The caller holds the only connection, and PGlite writes nothing by itself.
      await client.query('CHECKPOINT');
      await makeFolderWhole(copy, (draft) => cp(folder, draft, { recursive: true }));
    },
    async close() {
      await stopMaintaining();
      await pool.end();
      await thread.stop();
      await unlock();
    },
  };
}
