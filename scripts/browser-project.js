import { run, runOffline } from './steps/run.js';
import { installOpencode, setUp } from './steps/set-up.js';
import { ensurePrograms } from './steps/system-programs.js';

// Runs one of the Playwright projects that are not part of CI.
const [project, ...flags] = process.argv.slice(2);

if (project === 'live' && !process.env.RUMO_LIVE_BASE_URL) {
  console.error(
    'Set RUMO_LIVE_BASE_URL to a model server. docs/development.md lists the other settings.',
  );
  process.exit(1);
}

setUp();
if (project === 'benchmark') {
  // Without ripgrep, opencode would try to download one.
  ensurePrograms(['browser', 'sandbox', 'postgres', 'ripgrep']);
  installOpencode();
} else ensurePrograms(['browser', 'sandbox']);
(project === 'benchmark' ? runOffline : run)('pnpm', [
  '--dir',
  'e2e',
  'exec',
  'playwright',
  'test',
  `--project=${project}`,
  '--workers=1',
  ...flags,
]);
