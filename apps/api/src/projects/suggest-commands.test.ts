import { makeRepository } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const tested = '{"scripts": {"test": "node --test"}}';

const pip = 'python3 -m venv .venv && .venv/bin/pip install';
const pytest = '.venv/bin/python -m pytest';

test.each([
  [{ 'package.json': tested }, null, [], 'npm test'],
  [
    { 'package.json': tested, 'pnpm-lock.yaml': '', 'patches/a.patch': '' },
    'pnpm install --frozen-lockfile',
    ['**/package.json', 'pnpm-lock.yaml', 'patches'],
    'pnpm test',
  ],
  [
    { 'package.json': '{"devDependencies": {}}' },
    'npm install --no-package-lock',
    ['**/package.json'],
    null,
  ],
  [
    { 'package.json': '{"scripts": {"prepare": "tsc"}}', 'package-lock.json': '' },
    'npm ci',
    [],
    null,
  ],
  [
    { 'go.mod': '', 'package.json': '{' },
    'go mod download',
    ['**/go.mod', '**/go.sum', 'go.work*'],
    'go test ./...',
  ],
  [
    { 'pyproject.toml': '[project]\noptional-dependencies.tests = []', 'fast.c': '' },
    `${pip} -e '.[tests]' pytest`,
    ['pyproject.toml', '**/*.c'],
    pytest,
  ],
  [
    { 'pyproject.toml': '[tool.ruff]', 'requirements-dev.txt': '' },
    `${pip} -r requirements-dev.txt pytest`,
    ['pyproject.toml', '*requirements*.txt', 'requirements'],
    pytest,
  ],
  [{ Makefile: 'all:\n' }, null, [], null],
])(
  '%j suggests %j on %j and %j, and nothing is set by that',
  async (files, setupCommand, setupInputs, checkCommand) => {
    const project = await rumo.project({ source: makeRepository({ files }).path });
    expect(await rumo.admin.must('GET', `${project.route}/suggested-commands`)).toEqual({
      setupCommand,
      setupInputs,
      checkCommand,
      previewCommand: null,
    });
    expect(await rumo.admin.must('GET', project.route)).toMatchObject({
      setupCommand: null,
      setupInputs: [],
      checkCommand: null,
    });
  },
);

test.each([
  [{ dev: 'vite' }, 'package-lock.json', 'npm run dev -- --port $PORT --strictPort'],
  [
    { dev: 'tsc && next dev --turbo' },
    'pnpm-lock.yaml',
    'pnpm run dev --port $PORT --hostname $HOST',
  ],
  [{ start: 'react-scripts start' }, 'package-lock.json', 'npm run start'],
  [{ dev: 'vite build --watch', start: 'node cli.js' }, 'yarn.lock', null],
  [{ dev: 'vite --port 3000', start: 'node api.js & vite' }, 'yarn.lock', null],
])('the scripts %j with %s suggest the preview %j', async (scripts, lockfile, previewCommand) => {
  const files = { 'package.json': JSON.stringify({ scripts }), [lockfile]: '' };
  const project = await rumo.project({ source: makeRepository({ files }).path });
  expect(await rumo.admin.must('GET', `${project.route}/suggested-commands`)).toMatchObject({
    previewCommand,
  });
});

test('a pasted command loses its carriage returns, and a blank one is none', async () => {
  const project = await rumo.project();
  expect(
    await project.set({ setupCommand: ' ', checkCommand: ' make\r\nmake test\r\n' }),
  ).toMatchObject({ setupCommand: null, checkCommand: 'make\nmake test' });
});

test('hosts and setup inputs are taken as people type them, and what is no host is refused', async () => {
  const project = await rumo.project();
  expect(
    await project.set({
      allowedHosts: [
        ' HTTPS://me:secret@Packages.Example.com./simple/ ',
        'packages.example.com',
        '*.cdn.example:8443',
      ],
      setupInputs: [' ./package.json', '/package.json'],
    }),
  ).toMatchObject({
    allowedHosts: ['packages.example.com', '*.cdn.example:8443'],
    setupInputs: ['package.json'],
  });
  for (const host of ['*', 'two hosts.example', ''])
    expect(
      (await rumo.admin.send('PATCH', project.route, { allowedHosts: [host] })).body.errors,
    ).toMatchObject([{ field: 'allowedHosts.0', code: 'not_a_host' }]);
});
