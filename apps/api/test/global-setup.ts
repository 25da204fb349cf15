import { rmSync } from 'node:fs';
import { claimScratchRoot, prepareDataFolders, startPostgres } from '@rumo/testing';
import { build } from 'esbuild';
import { findPostgres } from '../../../scripts/steps/system-programs.js';
import { startWorker } from '../src/platform/database/embedded/database-thread.ts';
import { blankDatabase, inApi, workerFile } from './paths.ts';

export default async function setUp() {
  const scratch = claimScratchRoot();
  // A worker thread cannot load TypeScript.
  await build({
    entryPoints: [inApi('src/platform/database/embedded/worker.ts')],
    outfile: workerFile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  const [postgres] = await Promise.all([
    findPostgres() && startPostgres(),
    startWorker(workerFile, { task: 'initialize', folder: blankDatabase() }).then((worker) =>
      worker.terminate(),
    ),
    prepareDataFolders(),
  ]);
  if (postgres) process.env.RUMO_TEST_POSTGRES_URL = postgres.url;

  return async () => {
    await postgres?.stop();
    rmSync(scratch, { recursive: true, force: true });
  };
}
