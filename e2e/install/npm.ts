import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { git, handOver, scratchFolder } from '@rumo/testing';
import { root } from '../../scripts/steps/run.js';

// npm keeps this account's configuration, and so its registry, but none of the checkout's tools.
const env = {
  ...process.env,
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !path.resolve(folder).startsWith(root))
    .join(path.delimiter),
  NODE_PATH: undefined,
};

const run = promisify(execFile);
const npm = (cwd, ...args) => run('npm', args, { cwd, env });

/** Packs the checkout, and gives the folder of what the tarball holds. */
export async function packAndUnpack() {
  const folder = scratchFolder('tarball');
  await npm(root, 'pack', '--pack-destination', folder);
  await run('tar', ['-xzf', readdirSync(folder)[0]], { cwd: folder });
  return path.join(folder, 'package');
}

/** Commits the working tree to a new repository, whatever the checkout's history, and gives its URL. */
export function snapshotUrl() {
  const repository = scratchFolder('snapshot');
  git(repository, 'init', '--bare');
  const fromCheckout = [`--git-dir=${repository}`, `--work-tree=${root}`];
  git(root, ...fromCheckout, 'add', '--all');
  git(root, ...fromCheckout, 'commit', '--message=Snapshot');
  return `git+${pathToFileURL(repository).href}`;
}

/** Installs into an empty project outside the checkout, for `user` to run. */
export async function install(source, user) {
  const folder = scratchFolder('install');
  // Without a manifest, npm would install into any folder above that has one.
  writeFileSync(path.join(folder, 'package.json'), '{}');
  await npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  handOver(user, folder);
  return {
    command: path.join(folder, 'node_modules/.bin/rumo'),
    packageFolder: path.join(folder, 'node_modules/rumo'),
  };
}
