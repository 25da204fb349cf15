import { rmSync } from 'node:fs';
import { claimScratchRoot, prepareDataFolders, startPostgres } from '@rumo/testing';
import { findPostgres } from '../../scripts/steps/system-programs.js';

export default async function setUp() {
  const scratch = claimScratchRoot();
  const [postgres] = await Promise.all([findPostgres() && startPostgres(), prepareDataFolders()]);
  if (postgres) process.env.RUMO_TEST_POSTGRES_URL = postgres.url;
  return async () => {
    await postgres?.stop();
    rmSync(scratch, { recursive: true, force: true });
  };
}
