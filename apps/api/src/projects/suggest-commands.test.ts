import { makeRepository } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startTestApi } from '../../test/harness.ts';

const rumo = await startTestApi();
const tested = '{"scripts": {"test": "node --test"}}';

test.each([
  [{ 'package.json': tested }, null, 'npm test'],
  [{ 'package.json': tested, 'pnpm-lock.yaml': '' }, 'pnpm install --frozen-lockfile', 'pnpm test'],
  [{ 'package.json': '{"devDependencies": {}}' }, 'npm install --no-package-lock', null],
  [{ 'go.mod': '' }, 'go mod download', 'go test ./...'],
  [{ Makefile: 'all:\n' }, null, null],
])(
  '%j suggests %j and %j, and nothing is set by that',
  async (files, setupCommand, checkCommand) => {
    const project = await rumo.project({ source: makeRepository({ files }).path });
    expect(await rumo.admin.must('GET', `${project.route}/suggested-commands`)).toEqual({
      setupCommand,
      checkCommand,
    });
    expect(await rumo.admin.must('GET', project.route)).toMatchObject({
      setupCommand: null,
      checkCommand: null,
    });
  },
);

test('a pasted command loses its carriage returns, and a blank one is none', async () => {
  const project = await rumo.project();
  expect(
    await project.set({ setupCommand: ' ', checkCommand: ' make\r\nmake test\r\n' }),
  ).toMatchObject({ setupCommand: null, checkCommand: 'make\nmake test' });
});
