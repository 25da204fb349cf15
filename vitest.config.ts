import { defineConfig } from 'vitest/config';
import { findPostgres } from './scripts/steps/system-programs.js';

// Nothing is made at import, so files can share a worker, and each is spared loading the whole server.
function project(name, include, env = {}) {
  return {
    test: { name, include, env, isolate: false, testTimeout: 120_000, hookTimeout: 120_000 },
  };
}

const apiTests = ['apps/api/src/**/*.test.ts'];
const sameOnBoth = ['apps/api/src/platform/database/embedded/**', 'apps/api/test/**'];
const hasPostgres = Boolean(findPostgres());
const preferPostgres = hasPostgres ? { RUMO_TEST_DATABASE: 'postgresql' } : {};
const onPostgres = project('api on postgresql', apiTests, preferPostgres);

export default defineConfig({
  test: {
    globalSetup: ['apps/api/test/global-setup.ts'],
    maxWorkers: '100%',
    projects: [
      project('packages', ['packages/*/src/**/*.test.ts', 'apps/web/src/**/*.test.ts']),
      project('api on embedded', [...apiTests, 'apps/api/test/*.test.ts']),
      ...(hasPostgres ? [{ test: { ...onPostgres.test, exclude: sameOnBoth } }] : []),
      // A server is the quicker to test on. The command's and the browser's tests run the engine on the embedded one.
      project('engine', ['apps/engine/src/**/*.test.ts'], preferPostgres),
      project('coding agents', ['apps/engine/test/*.test.ts'], preferPostgres),
      project('command', ['apps/cli/src/**/*.test.ts']),
      project('faults', ['apps/cli/test/faults/*.test.ts']),
    ],
  },
});
