import { expect, test } from 'vitest';
import { applyEdits, openWorkshop } from '../test/workshop.ts';

function squash({ repository }, branch, edits = {}) {
  repository.git('merge', '--squash', branch);
  applyEdits(repository.path, edits);
  repository.commit({}, 'Squashed');
}

test('a commit that was force-pushed away is never delivered, though it conflicts with merged work', async () => {
  const shop = await openWorkshop();
  const dropped = shop.repository.commit({ 'key.pem': 'made up', 'README.md': 'leak\n' });
  await shop.refresh();
  await shop.build('One', { 'README.md': 'ours\n' });
  await shop.build('Two', { two: '2' });
  shop.repository.git('reset', '--hard', 'HEAD~');

  const branch = await shop.deliver();
  expect(shop.conflicts).toEqual(['README.md']);
  expect(shop.lines('rev-list', branch)).not.toContain(dropped);
  expect(shop.newIn(branch)).toEqual({ commits: ['One', 'Two'], files: ['README.md', 'two'] });
  expect(shop.lines('log', '--patch', branch).join()).not.toMatch(/made up|leak|<{7}/);
});

test.each([
  ['one task', [{ a: 'a', b: 'b' }]],
  ['two tasks', [{ a: 'a' }, { b: 'b' }]],
])('a file that was left out of the squash of %s does not come back', async (_, tasks) => {
  const shop = await openWorkshop();
  for (const [index, edits] of tasks.entries()) await shop.build(`Old ${index}`, edits);
  const first = await shop.deliver();
  await shop.build('New', { c: 'c' });
  squash(shop, first, { b: null });

  expect(shop.newIn(await shop.deliver())).toEqual({ commits: ['New'], files: ['c'] });
});

test('a cherry-pick of one delivered commit leaves the others to be delivered', async () => {
  const shop = await openWorkshop();
  await shop.build('One', { a: 'a' });
  await shop.build('Two', { b: 'b' });
  shop.repository.git('cherry-pick', await shop.deliver());
  await shop.build('Three', { c: 'c' });

  expect(shop.newIn(await shop.deliver()).files).toEqual(['a', 'c']);
});

test('the squash of an earlier delivery does not count for a later one that holds it', async () => {
  const shop = await openWorkshop();
  await shop.build('One', { a: 'a', b: 'b', c: 'c' });
  const first = await shop.deliver();
  await shop.build('Two', { d: 'd' });
  await shop.deliver();
  squash(shop, first);
  await shop.build('Three', { e: 'e' });

  expect(shop.newIn(await shop.deliver())).toEqual({
    commits: ['Two', 'Three'],
    files: ['d', 'e'],
  });
});

test('a task that undoes a delivered one still does so once that is merged', async () => {
  const shop = await openWorkshop();
  await shop.build('Add', { a: 'a' });
  const first = await shop.deliver();
  await shop.build('Take back', { a: null });
  shop.repository.commit({ theirs: '' });
  await shop.refresh();
  squash(shop, first);

  expect(shop.newIn(await shop.deliver())).toEqual({ commits: ['Take back'], files: ['a'] });
});

test('commits keep their names when the base branch is switched and switched back', async () => {
  const shop = await openWorkshop();
  shop.repository.git('branch', 'stable');
  shop.repository.commit({ 'only-on-main': '' });
  await shop.refresh();
  for (const name of ['One', 'Two', 'Three']) await shop.build(name, { [name]: name });
  await shop.refresh('stable');

  expect(shop.newIn(await shop.deliver())).toEqual({
    commits: ['One', 'Two', 'Three', 'Merge main'],
    files: ['One', 'Three', 'Two'],
  });
});

test('after a fast-forward, the next delivery has no merge commit', async () => {
  const shop = await openWorkshop();
  await shop.build('One', { a: 'a' });
  const first = await shop.deliver();
  await shop.build('Two', { b: 'b' });
  shop.repository.git('merge', '--ff-only', first);

  expect(shop.newIn(await shop.deliver()).commits).toEqual(['Two']);
});

test('a merge follows .gitattributes, as git does', async () => {
  const shop = await openWorkshop({ 'docs/.gitattributes': 'NEWS merge=union\n', 'docs/NEWS': '' });
  const tasks = [
    await shop.start('One', { 'docs/NEWS': 'one\n' }),
    await shop.start('Two', { 'docs/NEWS': 'two\n' }),
  ];
  for (const task of tasks) await shop.merge(task);

  expect(shop.lines('show', `${await shop.deliver()}:docs/NEWS`).toSorted()).toEqual([
    'one',
    'two',
  ]);
});
