import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { announce, packageManager, pnpmHome, root, run } from './run.js';

const products = new Set(['node_modules', 'dist', 'generated', '.turbo']);
const dependencyInputs = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'package.json'];
const typeSettings = ['tsconfig.base.json', 'tsconfig.json'];
const buildInputs = [...dependencyInputs, ...typeSettings, 'apps', 'packages', 'prisma'];

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesUnder(entry) {
  if (!statSync(path.join(root, entry)).isDirectory()) return [entry];
  return readdirSync(path.join(root, entry))
    .filter((name) => !products.has(name))
    .flatMap((name) => filesUnder(path.join(entry, name)));
}

/**
 * Does `work` unless it has been done for these very inputs. The stamp lives among its outputs, so
 * deleting them undoes it too.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 */
function unlessDone(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder))
    hash.update(file).update(readFileSync(path.join(root, file)));
  const fingerprint = hash.digest('hex');

  const stampFile = path.join(root, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === fingerprint) return;
  work();
  writeFileSync(stampFile, fingerprint);
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Rumo needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

/** What `npm install` puts in a clone follows no lockfile, and leaves out the workspace. */
function discardNpmInstall() {
  const modules = path.join(root, 'node_modules');
  if (existsSync(path.join(modules, '.package-lock.json'))) rmSync(modules, { recursive: true });
}

/** Gets the pinned pnpm, installs and builds, skipping whatever is already done. */
export function setUp() {
  checkNode();
  if (!existsSync(path.join(pnpmHome, 'node_modules/.bin/pnpm'))) {
    announce(`Getting ${packageManager}`);
    run('npm', [
      'install',
      '--prefix',
      pnpmHome,
      // `prepare` inherits the flags of the npm that runs it, and this install is real and local.
      '--no-global',
      '--no-dry-run',
      '--no-save',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
      packageManager,
    ]);
  }
  discardNpmInstall();
  unlessDone('node_modules/.installed', dependencyInputs, () => {
    announce('Installing dependencies');
    // Without its scripts, so that this never comes back here through `prepare`.
    run('pnpm', ['install', '--frozen-lockfile', '--ignore-scripts']);
    // Without a lockfile, a later `npm install` starts from pnpm's links: it takes minutes, then crashes.
    writeFileSync(
      path.join(root, 'package-lock.json'),
      '{ "lockfileVersion": 3, "packages": {} }\n',
    );
  });
  unlessDone('apps/cli/dist/.built', buildInputs, () => {
    announce('Building');
    run('turbo', ['run', 'build', '--output-logs=errors-only']);
  });
}

/**
 * Installs what a folder outside the workspace depends on.
 * @param {string} folder
 * @param {string} title
 * @param {string[]} flags
 */
function installIn(folder, title, flags) {
  unlessDone(`${folder}/node_modules/.installed`, [`${folder}/package.json`], () => {
    announce(title);
    const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
    run('npm', [
      'install',
      '--prefix',
      folder,
      '--no-package-lock',
      '--ignore-scripts',
      ...quietly,
      ...flags,
    ]);
  });
}

/** Real coding agents, which only the tests need. Each is one bundle, so its version pins all of it. */
export function installCodingAgents() {
  installIn('packages/testing/agents', 'Installing coding agents to test with', [
    '--omit=optional',
  ]);
}

/** The agent that the benchmark measures Rumo beside. npm takes the build that fits this machine. */
export function installOpencode() {
  installIn('e2e/benchmark/opencode', 'Installing opencode to measure beside', []);
}
