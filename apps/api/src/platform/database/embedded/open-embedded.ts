import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import type { Logger } from 'pino';
import { repeat } from '../../repeat.ts';
import type { Store } from '../open-database.ts';
import { lockFolder } from './lock-folder.ts';
import { WorkerSocket } from './worker-socket.ts';
import type { WorkerRequest, WorkerTask } from './worker.ts';

export interface EmbeddedOptions {
  dataDir: string;
  /** The bundle of `worker.ts`. */
  workerFile: string;
  vacuumEveryMs?: number;
  log: Logger;
  report: (step: string) => void;
  /** The database can no longer be used, and the process should end. */
  onFatal: (error: Error) => void;
}

async function startWorker(file: string, workerData: WorkerTask): Promise<Worker> {
  const worker = new Worker(file, { workerData });
  await once(worker, 'message');
  return worker;
}

async function startServing(
  { workerFile, report }: EmbeddedOptions,
  folder: string,
): Promise<Worker> {
  if (!existsSync(folder)) {
    report(`Creating the database in ${folder}`);
    // Initialising takes twice the memory of serving, and only a thread that ends gives it back.
    const initializer = await startWorker(workerFile, { task: 'initialize', folder });
    await initializer.terminate();
  }
  return startWorker(workerFile, { task: 'serve', folder });
}

/** PGlite in a thread, behind a pool of one connection, so that it serves as any PostgreSQL does. */
export async function openEmbedded(options: EmbeddedOptions): Promise<Store> {
  const { dataDir, log, onFatal, vacuumEveryMs = 10 * 60_000 } = options;
  const folder = path.join(dataDir, 'database');
  const unlock = await lockFolder(folder, onFatal);
  const worker = await startServing(options, folder).catch(async (error: unknown) => {
    await unlock();
    throw error;
  });
  worker.on('error', onFatal);

  const pool = new pg.Pool({
    stream: () => new WorkerSocket(worker),
    max: 1,
    idleTimeoutMillis: 0,
    // What is left out here, `pg` would take from PG* variables.
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    options: '-c TimeZone=UTC',
  });
  pool.on('error', onFatal);
  // PGlite has no autovacuum.
  const stopVacuum = repeat(log, vacuumEveryMs, () => pool.query('VACUUM (ANALYZE)'));

  return {
    pool,
    async close() {
      await stopVacuum();
      await pool.end();
      worker.postMessage('close' satisfies WorkerRequest);
      await once(worker, 'message');
      await worker.terminate();
      await unlock();
    },
  };
}
