import type { ProjectCommands } from '@rumo/contract';
import { parse } from 'smol-toml';
import { z } from 'zod';
import { parseOrEmpty, type Repository } from './repository.ts';

const manifests = ['pyproject.toml', 'setup.py', 'setup.cfg'];
/** What projects call the dependencies of their tests, the narrowest first. */
const testNames = ['test', 'tests', 'testing', 'dev'];
/** Installing compiles these, so the setup depends on them too. */
const compiled = ['c', 'cpp', 'h', 'pyx', 'rs'];

const table = z.record(z.string(), z.unknown()).optional();
const pyprojectFields = z
  .object({
    project: z.object({ 'optional-dependencies': table }).optional(),
    'build-system': table,
    'dependency-groups': table,
  })
  .catch({});

export async function suggestForPython({
  files,
  read,
}: Repository): Promise<ProjectCommands | null> {
  const present = (names: string[]): string[] => names.filter((name) => files.has(name));
  const testRequirements = testNames.flatMap((name) => [
    `requirements-${name}.txt`,
    `requirements_${name}.txt`,
    `${name}-requirements.txt`,
    `requirements/${name}.txt`,
  ]);
  const requirements = [...present(['requirements.txt']), ...present(testRequirements).slice(0, 1)];
  if (present(manifests).length + requirements.length === 0) return null;

  const pyproject = pyprojectFields.parse(parseOrEmpty(parse, await read('pyproject.toml')));
  const isPackage =
    files.has('setup.py') || Boolean(pyproject.project ?? pyproject['build-system']);
  const forTests = (names = {}): string | undefined => testNames.find((name) => name in names);
  const extra = forTests(pyproject.project?.['optional-dependencies']);
  const group = forTests(pyproject['dependency-groups']);
  const sources = compiled
    .filter((ending) => isPackage && [...files].some((file) => file.endsWith(`.${ending}`)))
    .map((ending) => `**/*.${ending}`);

  if (files.has('uv.lock')) {
    const flags = [extra && `--extra ${extra}`, group && `--group ${group}`].filter(Boolean);
    return {
      setupCommand: ['uv sync', ...flags].join(' '),
      setupInputs: ['**/pyproject.toml', 'uv.lock', ...present(['.python-version']), ...sources],
      checkCommand: 'uv run --no-sync pytest',
    };
  }

  const wanted = [
    // An editable install reads the worktree's own sources, so it holds when they change.
    isPackage && (extra ? `-e '.[${extra}]'` : '-e .'),
    ...requirements.map((file) => `-r ${file}`),
    group && `--group ${group}`,
    'pytest',
  ];
  const steps = [
    'python3 -m venv .venv',
    // The pip that comes with many a Python knows no groups.
    group && '.venv/bin/pip install --upgrade pip',
    `.venv/bin/pip install ${wanted.filter(Boolean).join(' ')}`,
  ];
  const requirementFiles = requirements.length > 0 ? ['*requirements*.txt', 'requirements'] : [];
  return {
    setupCommand: steps.filter(Boolean).join(' && '),
    setupInputs: [...present(manifests), ...requirementFiles, ...sources],
    checkCommand: '.venv/bin/python -m pytest',
  };
}
