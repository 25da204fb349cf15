import { run, toolEnv } from './steps/run.js';
import { setUp } from './steps/set-up.js';
import { ensurePrograms } from './steps/system-programs.js';

setUp();
ensurePrograms(['sandbox', 'postgres']);
toolEnv.RUMO_FAULTS = 'long';
run('vitest', [
  'run',
  'faults/',
  'git/src/deliveries.test',
  'sessions/rules.test',
  '--reporter=verbose',
  ...process.argv.slice(2),
]);
