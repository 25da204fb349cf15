import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { findPostgres } from './scripts/steps/system-programs.js';

// Nothing is made at import, so files can share a worker, and each is spared loading the whole server.
function project(name, include, more = {}) {
  const patience = { testTimeout: 120_000, hookTimeout: 120_000 };
  return { test: { name, include, isolate: false, ...patience, ...more } };
}

const hasPostgres = Boolean(findPostgres());
const env = hasPostgres ? { RUMO_TEST_DATABASE: 'postgresql' } : {};

const apiTests = ['apps/api/src/**/*.test.ts', 'apps/api/test/*.test.ts'];
const inApi = (name) => `apps/api/src/${name}.test.ts`;
/** Its own tests, and one that calls every route that makes work, each of which must do with its one connection. */
const ofEmbedded = ['platform/database/embedded/*', 'server/consultative'].map(inApi);
/** What the two databases do differently. */
const onBoth = [
  'attachments/attachments',
  'platform/database/migrate',
  'search/search',
  'sessions/rules',
  'server/bad-input',
].map(inApi);
const onEmbedded = [...ofEmbedded, ...onBoth];
const isLong = process.env.RUMO_FAULTS === 'long';
const everything = [
  '{apps,packages}/*/src/**/*.test.ts',
  'apps/*/test/*.test.ts',
  'apps/cli/test/faults/*.test.ts',
];

export default defineConfig({
  test: {
    globalSetup: ['apps/api/test/global-setup.ts'],
    // The one more uses the time in which another waits for a lock or a lease to run out.
    maxWorkers: availableParallelism() + 1,
    // Each project starts workers of its own, which each load the whole server, so there are as few as can be.
    projects: [
      // A PostgreSQL server is much the quicker to test on. The command's tests choose their own database.
      project('all', everything, { env, exclude: hasPostgres ? ofEmbedded : [] }),
      ...(hasPostgres ? [project('api on embedded', isLong ? apiTests : onEmbedded)] : []),
    ],
  },
});
