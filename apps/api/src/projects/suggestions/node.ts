import type { ProjectCommands } from '@rumo/contract';
import { z } from 'zod';
import { parseOrEmpty, type Repository } from './repository.ts';

const byLockfile = [
  ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile', 'pnpm test'],
  ['yarn.lock', 'yarn install --frozen-lockfile', 'yarn test'],
  ['bun.lock', 'bun install --frozen-lockfile', 'bun run test'],
  ['package-lock.json', 'npm ci', 'npm test'],
] as const;
const withoutLockfile = [null, 'npm install --no-package-lock', 'npm test'] as const;

/** Besides the manifests and the lockfile, these decide what is installed. */
const installSettings = ['pnpm-workspace.yaml', '.npmrc', '.yarnrc.yml', 'bunfig.toml', 'patches'];
const installScripts = ['preinstall', 'install', 'postinstall', 'prepare'];
const onlyInstalls = /^(husky|simple-git-hooks|lefthook|patch-package)\b[^&;|]*$/;

const manifestFields = z
  .object({ scripts: z.record(z.string(), z.string()) })
  .catch({ scripts: {} });

export async function suggestForNode({ files, read }: Repository): Promise<ProjectCommands | null> {
  if (!files.has('package.json')) return null;
  const manifest = await read('package.json');
  const { scripts } = manifestFields.parse(parseOrEmpty(JSON.parse, manifest));
  const [lockfile, install, test] = byLockfile.find(([name]) => files.has(name)) ?? withoutLockfile;
  const hasTests = scripts.test !== undefined && !scripts.test.includes('no test specified');
  const checkCommand = hasTests ? test : null;
  if (lockfile === null && !/dependencies"|"workspaces"/i.test(manifest))
    return { setupCommand: null, setupInputs: [], checkCommand };

  // A script that runs on install may build the sources, and then the setup depends on them all.
  const mayBuild = installScripts.some(
    (name) => scripts[name] && !onlyInstalls.test(scripts[name]),
  );
  const settings = installSettings.filter((name) =>
    [...files].some((file) => `${file}/`.startsWith(`${name}/`)),
  );
  const inputs = ['**/package.json', ...(lockfile ? [lockfile] : []), ...settings];
  return { setupCommand: install, setupInputs: mayBuild ? [] : inputs, checkCommand };
}
