import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { announce, run } from './run.js';

/**
 * @param {string[]} names
 * @param {string[]} [moreFolders]
 * @returns {string | undefined}
 */
export function findProgram(names, moreFolders = []) {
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

/** What each need is called in Debian, and whether this machine has it already. */
const needs = {
  browser: { debianPackage: 'chromium-headless-shell', find: findBrowser },
  postgres: { debianPackage: 'postgresql', find: findPostgres },
  // macOS has a sandbox of its own.
  sandbox: {
    debianPackage: 'bubblewrap',
    find: () => process.platform === 'darwin' || findProgram(['bwrap']),
  },
  ripgrep: { debianPackage: 'ripgrep', find: () => findProgram(['rg']) },
};

/** @typedef {keyof typeof needs} Need */

/**
 * Installs the programs that are missing, and says which before it does. Gives the Debian packages
 * that are still missing, because only root on a machine with apt can install them.
 * @param {Need[]} wanted
 * @returns {string[]}
 */
function installMissing(wanted) {
  const missing = wanted
    .filter((need) => !needs[need].find())
    .map((need) => needs[need].debianPackage);
  if (missing.length === 0 || process.getuid?.() !== 0 || !findProgram(['apt-get'])) return missing;
  announce(`About to install these on this machine, with apt-get: ${missing.join(', ')}`);
  if (process.stdin.isTTY && !process.env.CI) {
    console.log('Press Ctrl-C within ten seconds to stop.');
    run('sleep', ['10']);
  }
  run('apt-get', ['update', '-qq']);
  const install = ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...missing];
  run('env', ['DEBIAN_FRONTEND=noninteractive', ...install]);
  return [];
}

/**
 * Gets the programs that a script needs. Without one that is required, it ends the script.
 * @param {Need[]} required
 * @param {Need[]} [optional]
 */
export function ensurePrograms(required, optional = []) {
  const missing = installMissing([...new Set([...required, ...optional])]);
  const lacking = required
    .filter((need) => need !== 'browser')
    .map((need) => needs[need].debianPackage)
    .filter((name) => missing.includes(name));
  if (lacking.length > 0) {
    console.error(`This needs ${lacking.join(' and ')}. Install what is missing, then try again.`);
    process.exit(1);
  }
  if (missing.includes(needs.browser.debianPackage)) {
    announce("Installing Playwright's Chromium");
    run('pnpm', ['--dir', 'e2e', 'exec', 'playwright', 'install', 'chromium']);
  }
}
