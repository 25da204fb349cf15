import type { ProjectCommands } from '@rumo/contract';
import { branchTip, clonePath, listFiles, searchFiles } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { getProjectRow } from './get-project.ts';

type Suggestion = [file: string, setupCommand: string | null, checkCommand: string];

const virtualEnv = 'python3 -m venv .venv && .venv/bin/pip install';

/** The first whose file is at the root wins. */
const byFile: Suggestion[] = [
  ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile', 'pnpm test'],
  ['yarn.lock', 'yarn install --frozen-lockfile', 'yarn test'],
  ['bun.lock', 'bun install --frozen-lockfile', 'bun run test'],
  ['package-lock.json', 'npm ci', 'npm test'],
  ['package.json', 'npm install --no-package-lock', 'npm test'],
  ['Cargo.toml', 'cargo fetch', 'cargo test --offline'],
  ['go.mod', 'go mod download', 'go test ./...'],
  ['uv.lock', 'uv sync', 'uv run --offline pytest'],
  ['requirements.txt', `${virtualEnv} -r requirements.txt pytest`, '.venv/bin/python -m pytest'],
  ['pyproject.toml', `${virtualEnv} -e . pytest`, '.venv/bin/python -m pytest'],
  ['Makefile', null, 'make test'],
];

/** A guess, which a maintainer confirms or corrects. Nothing runs it until then. */
export async function suggestCommands(ctx: Context, projectId: string): Promise<ProjectCommands> {
  const clone = clonePath(ctx.dataDir, projectId);
  const snapshot = {
    clone,
    commit: await branchTip(clone, (await getProjectRow(ctx, projectId)).baseBranch),
  };
  const files = new Set((await listFiles(snapshot)).map(({ path }) => path));
  const [file, setupCommand = null, checkCommand = null] =
    byFile.find(([name]) => files.has(name)) ?? [];

  const mentions = async (under: string, query: string): Promise<boolean> =>
    (await searchFiles(snapshot, { under, query, regex: true })).matches.length > 0;
  const needsNoSetup = file === 'package.json' && !(await mentions(file, 'dependencies"'));
  const hasNoTests =
    (file === 'Makefile' && !(await mentions(file, '^test:'))) ||
    (files.has('package.json') &&
      checkCommand?.endsWith(' test') &&
      !(await mentions('package.json', '"test" *:')));
  return {
    setupCommand: needsNoSetup ? null : setupCommand,
    setupInputs: [],
    checkCommand: hasNoTests ? null : checkCommand,
  };
}
