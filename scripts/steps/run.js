import { spawnSync } from 'node:child_process';

import path from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const { packageManager } = manifest;
export const pnpmHome = path.join(root, '.cache', packageManager);

/**
 * The environment for the project's tools: the pinned pnpm first on PATH, where turbo looks for it.
 * @type {NodeJS.ProcessEnv}
 */
export const toolEnv = {
  ...process.env,
  PATH: [
    path.join(pnpmHome, 'node_modules/.bin'),
    path.join(root, 'node_modules/.bin'),
    process.env.PATH,
  ].join(path.delimiter),
  // pnpm reads only some of the places where npm's registry can be set.
  pnpm_config_registry: process.env.npm_config_registry ?? process.env.NPM_CONFIG_REGISTRY,
  TURBO_TELEMETRY_DISABLED: '1',
  CHECKPOINT_DISABLE: '1',
};

/** @param {string} title */
export function announce(title) {
  console.log(`\n▸ ${title}`);
}

/**
 * Runs a command with its output showing. If it fails, so does this process.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, args) {
  const { status, error } = spawnSync(command, args, { cwd: root, env: toolEnv, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`\n✗ Failed: ${command} ${args.join(' ')}${error ? ` (${error.message})` : ''}`);
  process.exit(status ?? 1);
}

/**
 * Runs a command in a network that has only loopback, since other makers' agents call home. Linux only.
 * @param {string} command
 * @param {string[]} args
 */
export function runOffline(command, args) {
  run('bwrap', [
    '--dev-bind',
    '/',
    '/',
    '--unshare-net',
    '--die-with-parent',
    '--',
    command,
    ...args,
  ]);
}
