import { announce, run, runOffline } from './steps/run.js';
import { installCodingAgents, setUp } from './steps/set-up.js';
import { ensureBrowser, ensurePostgres, ensureSandbox } from './steps/system-programs.js';

const noPostgres = `
!!! No PostgreSQL server is installed, so the API tests run on the embedded database alone.
!!! Put "postgres" and "initdb" on the PATH to run them on both.`;

setUp();
ensureBrowser();
if (!ensureSandbox()) {
  console.error('The tests run commands in a sandbox. Install bubblewrap, then try again.');
  process.exit(1);
}
const hasPostgres = ensurePostgres();
if (!hasPostgres && process.env.CI) {
  console.error('CI never skips the PostgreSQL tests, and no PostgreSQL server is installed.');
  process.exit(1);
}
if (!hasPostgres) console.warn(noPostgres);

announce('Types');
run('turbo', ['run', 'typecheck', '--output-logs=errors-only']);
run('tsc', []);
announce('Lint');
run('npm', ['run', '--silent', 'lint']);
announce('Format');
run('oxfmt', ['--check']);
announce('Unit, API, engine and command tests');
if (process.platform === 'linux') {
  installCodingAgents();
  runOffline('vitest', ['run']);
} else {
  console.warn('\n!!! The tests of real coding agents need Linux, and are skipped.');
  run('vitest', ['run', '--project', '!coding agents']);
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
