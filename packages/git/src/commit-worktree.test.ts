import { utimesSync } from 'node:fs';
import path from 'node:path';
import { makeRepository, scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { applyEdits } from '../test/workshop.ts';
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

  async function save(edits) {
    applyEdits(worktree.folder, edits);
    const { commit } = await commitWorktree(worktree, ref, [baseCommit]);
    return listChangedPaths(clone, { baseCommit, commit });
  }
  return { folder: worktree.folder, save };
}

test('new files leave the change once .gitignore names them, and those of the base stay', async () => {
  const { save } = await openTask(makeRepository({ files: { 'dist/kept.js': '' } }));
  expect(await save({ '.env': 'made up', 'dist/out.js': '' })).toEqual(['.env', 'dist/out.js']);
  expect(await save({ '.gitignore': '.env\ndist/\n' })).toEqual(['.gitignore']);
  expect(await save({ 'dist/kept.js': 'edited' })).toEqual(['.gitignore', 'dist/kept.js']);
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
