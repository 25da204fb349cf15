import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { announce, root } from './run.js';
import { findProgram } from './system-programs.js';

const version = '1.25';
const home = path.join(root, '.cache', `gitea@${version}`);

/** @returns {string | undefined} */
export function findGitea() {
  const installed = path.join(home, 'bin/gitea');
  return process.env.RUMO_TEST_GITEA || (existsSync(installed) ? installed : undefined);
}

/** Installs Gitea into `.cache`, unless it is there or this machine has no means to. */
export function installGitea() {
  const installer = findProgram(['micromamba', 'mamba', 'conda']);
  if (findGitea() || !installer) return;
  announce(`Installing Gitea ${version} to test with, into ${path.relative(root, home)}`);
  const source = ['--override-channels', '--channel', 'conda-forge', `gitea=${version}`];
  const { status } = spawnSync(
    installer,
    ['create', '--yes', '--quiet', '--prefix', home, ...source],
    { stdio: 'inherit' },
  );
  if (status !== 0) rmSync(home, { recursive: true, force: true });
}
