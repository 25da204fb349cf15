import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { makeRepository, scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import {
  branchTip,
  cloneSource,
  defaultBranch,
  listFiles,
  readFile,
  readLog,
  refreshClone,
  searchFiles,
} from './index.ts';

const outside = path.join(scratchFolder(), 'secret.txt');
writeFileSync(outside, 'top secret');

const repository = makeRepository({
  files: {
    'src/ideação.js': 'first\nconst Price = cost * 2; // 100%\n',
    'src/a/index.js': 'a',
    'src/b/index.js': 'b',
    'AGENTS.md': { link: 'src/a/index.js' },
    absolute: { link: outside },
    climbing: { link: '../../secret.txt' },
    'logo.png': 'PNG\0\0',
    'large.txt': 'x'.repeat(2000),
    'video.mp4': 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n',
    '.gitattributes': '*.mp4 filter=lfs\n',
  },
});
repository.git(
  'update-index',
  '--add',
  '--cacheinfo',
  `160000,${repository.firstCommit},vendor/lib`,
);
repository.git('commit', '-m', 'Add a submodule');

async function cloneOf({ path: location }) {
  const source = { location, credentials: null };
  const clone = path.join(scratchFolder(), 'clone.git');
  await cloneSource({ source, clone });
  return { clone, source, commit: await branchTip(clone, await defaultBranch(clone)) };
}
const snapshot = await cloneOf(repository);

test.each([
  ['src/ideação.js', 'src/ideação.js'],
  ['./src//ideação.js', 'src/ideação.js'],
  ['/src/ideação.js', 'src/ideação.js'],
  ['ideação.js', 'src/ideação.js'],
])('%s reads %s', async (asked, found) => {
  expect(await readFile(snapshot, asked, 1000)).toEqual({
    path: found,
    text: expect.stringContaining('first'),
    encoding: 'utf-8',
  });
});

test('a symlink is followed inside the repository', async () => {
  expect((await readFile(snapshot, 'AGENTS.md', 1000)).text).toBe('a');
});

test.each([
  ['../../secret.txt', 'outside the repository'],
  ['src/../../secret.txt', 'outside the repository'],
  ['absolute', 'leads outside the repository'],
  ['climbing', 'leads outside the repository'],
  [outside, 'There is no file'],
  ['.git/config', 'There is no file'],
  ['index.js', 'It could mean src/a/index.js, src/b/index.js'],
  ['src', 'is a folder'],
  ['', 'is a folder'],
  ['logo.png', 'is a binary file'],
  ['large.txt', 'the most that can be read is 1000'],
  ['video.mp4', 'stored in Git LFS'],
  ['vendor/lib/index.js', 'vendor/lib is a submodule'],
  ['vendor/lib', 'vendor/lib is a submodule'],
])('%j is refused: %s', async (asked, reason) => {
  await expect(readFile(snapshot, asked, 1000)).rejects.toThrow(reason);
});

test.each([
  ['price = cost * 2', 1],
  ['100%', 1],
  ['c.st', 0],
  ['--help', 0],
  ['top secret', 0],
])('searching for the plain text %j finds %i lines', async (query, count) => {
  const match = { path: 'src/ideação.js', line: 2, text: 'const Price = cost * 2; // 100%' };
  expect((await searchFiles(snapshot, { query })).matches).toMatchObject(count ? [match] : []);
});

test('a path is a path, never a pattern', async () => {
  expect(await listFiles(snapshot, 'src/a/')).toEqual([
    { path: 'src/a/index.js', isSubmodule: false },
  ]);
  expect(await readLog(snapshot, { under: ':(glob)**', count: 5 })).toBe('');
  expect(await readLog(snapshot, { under: 'src', count: 5 })).toMatch(/^\w+ [\d-]+ Test: Start\n$/);
});

test('a checkout with a detached HEAD is adopted on its main line', async () => {
  const detached = makeRepository();
  detached.git('switch', '--detach');
  detached.commit({ 'loose.txt': 'on no branch' });
  expect(await defaultBranch((await cloneOf(detached)).clone)).toBe('main');
});

test('racing refreshes follow a rewritten branch, and the old commit stays readable', async () => {
  const rewritten = makeRepository();
  const old = await cloneOf(rewritten);
  rewritten.write({ 'README.md': 'Rewritten' });
  rewritten.git('commit', '--all', '--amend', '-m', 'Start again');

  await Promise.all([1, 2, 3].map(() => refreshClone(old.clone, old.source)));
  expect(await branchTip(old.clone, 'main')).toBe(rewritten.git('rev-parse', 'HEAD'));
  expect((await readFile(old, 'README.md', 1000)).text).toBe('# Lantern\n');
});
