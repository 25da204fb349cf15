import { rmSync } from 'node:fs';
import { claimScratchRoot, prepareDataFolders, startPostgres } from '@rumo/testing';
import { build } from 'esbuild';
import { findPostgres } from '../../../scripts/steps/system-programs.js';
import { startWorker } from '../src/platform/database/embedded/database-thread.ts';
import { blankDatabase, inApi, workerFile } from './paths.ts';

async function prepareDatabases() {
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
  return postgres;
}

export default async function setUp({ vitest }) {
  const scratch = claimScratchRoot();
  // The packages' and the web app's tests use no database, so a run of those alone starts at once.
  const needsDatabase =
    vitest.config.watch ||
    vitest.state.getPaths().some((file) => /\/apps\/(api|cli|engine)\//.test(file));
  const postgres = needsDatabase ? await prepareDatabases() : undefined;

  return async () => {
    await postgres?.stop();
    rmSync(scratch, { recursive: true, force: true });
  };
}
