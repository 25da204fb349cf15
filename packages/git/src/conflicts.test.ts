import { makeRepository } from '@rumo/testing';
import { expect, test } from 'vitest';
import { applyEdits } from '../test/workshop.ts';
import { judgeConflicts } from './conflicts.ts';
import { mergeChange } from './merge-change.ts';

test('each path that conflicted is told by whose version it has now', async () => {
  const repository = makeRepository({
    files: { 'logo.png': '\0old', 'README.md': 'old\n', combined: 'old\n', left: 'old\n' },
  });
  const clone = `${repository.path}/.git`;
  const baseCommit = repository.firstCommit;
  const commitOn = (parent, edits) => {
    repository.git('checkout', '--detach', parent);
    applyEdits(repository.path, edits);
    return repository.commit({});
  };
  const theirs = commitOn(baseCommit, {
    'logo.png': '\0theirs',
    'README.md': 'theirs\n',
    combined: 'theirs\n',
    left: 'theirs\n',
  });
  const ours = commitOn(baseCommit, {
    'logo.png': '\0ours',
    'README.md': null,
    combined: 'ours\n',
    left: 'ours\n',
  });
  const merge = await mergeChange(clone, { baseCommit, commit: ours }, theirs);
  const commit = commitOn(merge.commit, { combined: 'ours and theirs\n' });

  expect(
    await judgeConflicts({ clone, commit }, [{ commit: merge.commit, paths: merge.conflicts }]),
  ).toEqual([
    { path: 'README.md', kept: 'theirs' },
    { path: 'combined', kept: 'both' },
    { path: 'left', kept: 'unresolved' },
    { path: 'logo.png', kept: 'ours' },
  ]);
});
