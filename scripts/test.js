import { checkCode } from './steps/check-code.js';
import { findGitea, installGitea } from './steps/gitea.js';
import { installGitHubDescriptions } from './steps/github-descriptions.js';
import { announce, run, runOffline } from './steps/run.js';
import { installCodingAgents, setUp } from './steps/set-up.js';
import { ensurePrograms, findPostgres } from './steps/system-programs.js';

const noPostgres = `
!!! No PostgreSQL server is installed, so the API tests run on the embedded database alone.
!!! Put "postgres" and "initdb" on the PATH to run them on both.`;
const noGitea = `
!!! Gitea could not be installed, so the tests of pull requests on a real forge cannot run.
!!! Put "micromamba" on the PATH, or set RUMO_TEST_GITEA to a Gitea program.`;

setUp();
// CI never skips the PostgreSQL tests.
ensurePrograms(process.env.CI ? ['browser', 'sandbox', 'postgres'] : ['browser', 'sandbox'], [
  'postgres',
]);
const hasPostgres = Boolean(findPostgres());
if (!hasPostgres) console.warn(noPostgres);
installGitea();
const hasGitea = Boolean(findGitea());
if (!hasGitea) console.warn(noGitea);
if (!hasGitea && process.env.CI) process.exit(1);
installGitHubDescriptions();

checkCode();
announce('Unit, API, engine and command tests');
if (process.platform === 'linux') {
  installCodingAgents();
  runOffline('vitest', ['run']);
} else {
  console.warn('\n!!! The tests of real coding agents need Linux, and are skipped.');
  run('vitest', ['run', '--exclude=**/coding-agents.test.ts']);
}
announce('Install and browser tests');
// In one run, so that the journeys use the time in which an install waits for the registry.
run('pnpm', [
  '--dir',
  'e2e',
  'exec',
  'playwright',
  'test',
  '--project=install',
  '--project=journeys',
]);

if (!hasPostgres) console.warn(noPostgres);
if (!hasGitea) console.warn(`${noGitea}\n!!! They were skipped.`);
