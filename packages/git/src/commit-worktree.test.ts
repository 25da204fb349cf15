import { existsSync, renameSync, symlinkSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { git, makeRepository, scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { applyEdits } from '../test/workshop.ts';
import { commitSmallChanges } from './commit-small-changes.ts';
import { commitWorktree } from './commit-worktree.ts';
import { listChangedPaths } from './commits.ts';
import { setRef, taskRef } from './refs.ts';
import { addWorktree, checkOut, excludeUntracked } from './worktree.ts';

/** A task's worktree on a repository's last commit. `save` makes edits, and gives the paths of its whole change. */
async function openTask(repository, leftBySetup = {}) {
  const [clone, ref] = [path.join(repository.path, '.git'), taskRef('task')];
  const baseCommit = repository.git('rev-parse', 'HEAD');
  const worktree = {
    clone,
    folder: scratchFolder('files'),
    gitDir: path.join(clone, 'worktrees/w'),
  };
  applyEdits(worktree.folder, leftBySetup);
  await setRef(clone, ref, baseCommit);
  await addWorktree(worktree, ref);
  await checkOut(worktree, ref);
  await excludeUntracked(worktree);

  async function save(edits, commitFiles = commitWorktree) {
    applyEdits(worktree.folder, edits);
    const { commit } = await commitFiles(worktree, ref, [baseCommit]);
    return listChangedPaths(clone, { baseCommit, commit });
  }

  /** Moves the task to a commit that was made elsewhere, as a merge or an edit by hand is. */
  async function moveTo(commit) {
    await checkOut(worktree, commit);
    await setRef(clone, ref, commit);
  }
  return { folder: worktree.folder, save, moveTo };
}

test('new files leave the change once .gitignore names them, and those of the base stay', async () => {
  const { save } = await openTask(makeRepository({ files: { 'dist/kept.js': '' } }));
  expect(await save({ '.env': 'made up', 'dist/out.js': '' })).toEqual(['.env', 'dist/out.js']);
  expect(await save({ '.gitignore': '.env\ndist/\n' })).toEqual(['.gitignore']);
  expect(await save({ 'dist/kept.js': 'edited' })).toEqual(['.gitignore', 'dist/kept.js']);
});

test('a .gitignore that ignores itself too, as a virtual environment has, takes files out of the change', async () => {
  const { save } = await openTask(makeRepository());
  expect(await save({ 'out/secret': 'made up' })).toEqual(['out/secret']);
  expect(await save({ 'out/.gitignore': '*\n' })).toEqual([]);
});

test.each([
  ['large', 'x'.repeat(1_500_000), {}],
  ['small', 'x', { large: 'x'.repeat(1_500_000) }],
])(
  'a %s file whose folder has moved and left a link stays in a small save, until the move is saved whole',
  async (_, content, edits) => {
    const { folder, save } = await openTask(makeRepository({ files: { 'a/b/file': content } }));
    renameSync(path.join(folder, 'a'), path.join(folder, 'c'));
    symlinkSync('c', path.join(folder, 'a'));

    expect(await save({ ...edits, note: '' }, commitSmallChanges)).toEqual(
      content === 'x' ? ['c/b/file', 'note'] : ['note'],
    );
    expect(await save({})).toEqual(expect.arrayContaining(['a', 'a/b/file', 'c/b/file']));
  },
);

test('an ignored file that came in a commit made elsewhere leaves the change, though no file has been touched', async () => {
  const repository = makeRepository();
  const { save, moveTo } = await openTask(repository);
  expect(await save({ '.env': 'made up' })).toEqual(['.env']);
  repository.commit({ '.env': 'made up' });
  await moveTo(repository.commit({ '.gitignore': '.env\n' }));

  expect(await save({})).toEqual(['.gitignore']);
});

test('what was staged by a save that never finished is in the next', async () => {
  const { folder, save } = await openTask(makeRepository());
  await save({ a: '' });
  applyEdits(folder, { b: '' });
  git(folder, 'add', 'b');

  expect(await save({})).toEqual(['a', 'b']);
});

test("saving runs no program that a submodule's configuration names", async () => {
  const repository = makeRepository();
  repository.git('clone', makeRepository().path, 'inner');
  repository.commit({});
  const { folder, save } = await openTask(repository);
  const [inner, sign] = [path.join(folder, 'inner'), path.join(scratchFolder(), 'ran')];
  git(folder, 'clone', path.join(repository.path, 'inner'), inner);
  git(inner, 'config', 'filter.sign.clean', `touch ${sign}; cat`);
  applyEdits(inner, { '.gitattributes': '* filter=sign\n' });
  utimesSync(path.join(inner, 'README.md'), 1, 1);

  expect(await save({ a: '' })).toEqual(['a']);
  expect(existsSync(sign)).toBe(false);
  git(folder, 'status');
  expect(existsSync(sign)).toBe(true);
});

test('a file written in a folder that the setup made is in the change, unless it lies among packages', async () => {
  const { save } = await openTask(makeRepository(), {
    'generated/schema.js': '',
    'node_modules/a/index.js': '',
  });
  expect(await save({ 'generated/mine.js': '', 'node_modules/b/index.js': '' })).toEqual([
    'generated/mine.js',
  ]);
});

test('a CRLF file that is marked as text joins the change only when it is edited', async () => {
  const repository = makeRepository({ files: { 'old.bat': 'one\r\n' } });
  repository.write({ '.gitattributes': '*.bat text\n' });
  repository.git('add', '.gitattributes');
  repository.git('commit', '-m', 'Mark as text');
  const { folder, save } = await openTask(repository);
  // git looks at a file's content again whenever its time has changed.
  utimesSync(path.join(folder, 'old.bat'), 1, 1);

  expect(await save({ a: '' })).toEqual(['a']);
  expect(await save({ 'old.bat': 'two\r\n' })).toEqual(['a', 'old.bat']);
});
