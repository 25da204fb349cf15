import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { makeRepository, scratchFolder } from '@rumo/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { diffFiles } from './diff.ts';
import { compareUrl } from './web-address.ts';

test('renamed, binary, huge, deleted and oddly named files are each told apart', async () => {
  const long = 'a line that stays\n'.repeat(20);
  const repository = makeRepository({
    files: { 'old.txt': long, gone: 'bye\n', run: 'x\n', link: 'file\n' },
  });
  repository.git('mv', 'old.txt', 'new\tnamé.txt');
  for (const name of ['gone', 'link']) rmSync(`${repository.path}/${name}`);
  chmodSync(`${repository.path}/run`, 0o755);
  const commit = repository.commit({
    'new\tnamé.txt': `${long}diff --git a b\n`,
    link: { link: 'run' },
    'logo.png': '\0\u0001',
    'massive.js': 'x'.repeat(5_000_000),
    'many.txt': 'line\n'.repeat(5000),
    'wide.txt': 'x'.repeat(300_000),
  });

  expect(
    await diffFiles(`${repository.path}/.git`, { baseCommit: repository.firstCommit, commit }),
  ).toMatchObject([
    { path: 'gone', status: 'deleted', deletions: 1, patch: '@@ -1 +0,0 @@\n-bye\n' },
    { path: 'link', mode: '120000', patch: expect.stringMatching(/^@@.*\n-file\n@@.*\n\+run\n/) },
    { path: 'logo.png', status: 'added', omitted: 'binary' },
    { path: 'many.txt', additions: 5000, omitted: 'too_large', patch: '' },
    { path: 'massive.js', omitted: 'too_large' },
    {
      path: 'new\tnamé.txt',
      oldPath: 'old.txt',
      status: 'renamed',
      additions: 1,
      patch: expect.stringMatching(/^@@.*\+diff --git a b\n$/s),
    },
    { path: 'run', oldMode: '100644', mode: '100755', patch: '' },
    { path: 'wide.txt', omitted: 'too_large' },
  ]);
});

test('a diff of 300 files starts no more processes than a diff of one, and none the second time', async () => {
  const repository = makeRepository();
  const names = Array.from({ length: 299 }, (_, index) => `file-${index}`);
  const one = repository.commit({ first: 'text\n' });
  const many = repository.commit(Object.fromEntries(names.map((name) => [name, name])));
  const programs = scratchFolder();
  const countedGit = `#!/bin/sh\nprintf x >> ${programs}/starts\nPATH='${process.env.PATH}' exec git "$@"`;
  writeFileSync(`${programs}/git`, countedGit, { mode: 0o755 });
  vi.stubEnv('PATH', `${programs}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());

  async function measure(commit) {
    writeFileSync(`${programs}/starts`, '');
    const change = { baseCommit: repository.firstCommit, commit };
    const files = await diffFiles(`${repository.path}/.git`, change);
    const starts = readFileSync(`${programs}/starts`).length;
    return { starts, shown: files.filter(({ patch }) => patch).length };
  }
  const { starts } = await measure(one);
  expect(starts).toBeGreaterThan(0);
  expect(await measure(many)).toEqual({ starts, shown: 300 });
  expect(await measure(many)).toEqual({ starts: 0, shown: 300 });
});

test.each([
  [
    'https://github.com/team/app.git',
    'https://github.com/team/app/compare/v%231...rumo/a-1?expand=1',
  ],
  ['git@github.com:team/app.git', 'https://github.com/team/app/compare/v%231...rumo/a-1?expand=1'],
  [
    'ssh://git@gitlab.example:2222/group/team/app',
    'https://gitlab.example/group/team/app/-/compare/v%231...rumo/a-1',
  ],
  [
    'git@github.com-work:team/app.git',
    'https://github.com/team/app/compare/v%231...rumo/a-1?expand=1',
  ],
  ['git@gitlab.example-work:team/app.git', null],
  ['https://git.example/app', null],
])('%s is compared at %s', (location, url) => {
  expect(compareUrl(location, { base: 'v#1', branch: 'rumo/a-1' })).toBe(url);
});
