import { announce, run } from './steps/run.js';
import { setUp } from './steps/set-up.js';
import { ensureBrowser, ensureSandbox } from './steps/system-programs.js';

if (!process.env.RUMO_LIVE_BASE_URL) {
  console.error(
    'Set RUMO_LIVE_BASE_URL to a model server. docs/development.md lists the other settings.',
  );
  process.exit(1);
}

setUp();
ensureBrowser();
ensureSandbox();
announce('The main journeys, with a real model');
run('pnpm', [
  '--dir',
  'e2e',
  'exec',
  'playwright',
  'test',
  '--project=live',
  '--workers=1',
  ...process.argv.slice(2),
]);
