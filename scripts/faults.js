import { run, toolEnv } from './steps/run.js';
import { setUp } from './steps/set-up.js';
import { ensurePostgres, ensureSandbox } from './steps/system-programs.js';

setUp();
if (!ensureSandbox() || !ensurePostgres()) {
  console.error('The fault tests need bubblewrap and a PostgreSQL server. Install both.');
  process.exit(1);
}
toolEnv.RUMO_FAULTS = 'long';
run('vitest', [
  'run',
  '--project=faults',
  '--project=api on *',
  '--project=packages',
  'faults/',
  'git/src/deliveries.test',
  'sessions/rules.test',
  '--reporter=verbose',
  ...process.argv.slice(2),
]);
