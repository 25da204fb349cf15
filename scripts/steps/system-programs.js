import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { announce, run } from './run.js';

/**
 * @param {string[]} names
 * @param {string[]} [moreFolders]
 * @returns {string | undefined}
 */
function findProgram(names, moreFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...moreFolders];
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** @returns {string | undefined} */
export function findBrowser() {
  // The headless shell is the same engine, and much the quickest.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return process.env.RUMO_TEST_BROWSER || findProgram(names);
}

/**
 * The folder of PostgreSQL's server programs, which Debian keeps off the PATH.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).toReversed() : [];
  const server = findProgram(
    ['postgres'],
    versions.map((version) => path.join(debian, version, 'bin')),
  );
  return server && path.dirname(server);
}

/**
 * @param {string} name
 * @returns {boolean} Whether this machine and account can install it.
 */
function installDebianPackage(name) {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return false;
  announce(`Installing Debian's ${name}`);
  run('apt-get', ['update', '-qq']);
  run('env', [
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    'install',
    '-y',
    '-qq',
    '--no-install-recommends',
    name,
  ]);
  return true;
}

export function ensureBrowser() {
  if (findBrowser() || installDebianPackage('chromium-headless-shell')) return;
  announce("Installing Playwright's Chromium");
  run('pnpm', ['--dir', 'e2e', 'exec', 'playwright', 'install', 'chromium']);
}

/** @returns {boolean} Whether there is a PostgreSQL to test on. */
export function ensurePostgres() {
  return findPostgres() !== undefined || installDebianPackage('postgresql');
}

/** @returns {boolean} Whether there is a sandbox to test in. macOS has its own. */
export function ensureSandbox() {
  return (
    process.platform === 'darwin' ||
    findProgram(['bwrap']) !== undefined ||
    installDebianPackage('bubblewrap')
  );
}

/** Without it, opencode would try to download one. */
export function ensureRipgrep() {
  if (findProgram(['rg']) || installDebianPackage('ripgrep')) return;
  console.error('The benchmark needs ripgrep for opencode. Install it, then try again.');
  process.exit(1);
}
