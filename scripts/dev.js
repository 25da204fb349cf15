import { spawn } from 'node:child_process';
import { announce, root, toolEnv } from './steps/run.js';
import { setUp } from './steps/set-up.js';

const pageUrl = 'http://localhost:5173';
const serve = ['bin/rumo.js', 'serve', '--port', '4748', '--data-dir', '.dev-data', '--no-open'];

setUp();
announce(`Open ${pageUrl}. The page updates in place, and the server restarts, as you save.`);

const children = [
  ['apps/cli/scripts/build.js', '--watch'],
  ['--watch-path=apps/cli/dist/rumo.js', '--watch-preserve-output', ...serve],
  ['apps/web/node_modules/vite/bin/vite.js', 'apps/web', '--clearScreen=false'],
].map((args) =>
  spawn(process.execPath, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...toolEnv, RUMO_PUBLIC_URL: pageUrl, RUMO_PREVIEW_URL: 'http://*.localhost:4748' },
  }),
);

function stopAll() {
  for (const child of children) child.kill();
}
for (const child of children) child.on('exit', stopAll);
process.on('SIGINT', stopAll).on('SIGTERM', stopAll);
