import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const inApi = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
export const workerFile = inApi('node_modules/.cache/database-worker.mjs');
export const migrationsDir = inApi('../../prisma/migrations');

/** An embedded database with no tables, made once a run, since copying one is much quicker. */
export const blankDatabase = () => path.join(process.env.RUMO_TEST_SCRATCH, 'blank-database');
