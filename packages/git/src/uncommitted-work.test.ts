import { chmodSync, existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { fingerprint, git, makeRepository, scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { cloneSource } from './clone.ts';
import { commitUncommittedWork } from './uncommitted-work.ts';

async function adopt(files) {
  const checkout = makeRepository({ files });
  const clone = path.join(scratchFolder(), 'clone.git');
  await cloneSource({ source: { location: checkout.path, credentials: null }, clone });
  const times = () =>
    readdirSync(checkout.path, { recursive: true, encoding: 'utf8' }).map((name) => {
      const { mtimeMs } = statSync(path.join(checkout.path, name), { throwIfNoEntry: false }) ?? {};
      return `${name} ${mtimeMs}`;
    });

  async function snapshot(location = checkout.path) {
    const before = [fingerprint(checkout.path), times()];
    const work = await commitUncommittedWork(clone, { location, credentials: null });
    expect([fingerprint(checkout.path), times()]).toEqual(before);
    const changes = git(
      clone,
      'diff',
      '--name-status',
      '--no-renames',
      '-z',
      work.head,
      work.commit,
    );
    return {
      ...work,
      changes: changes.match(/[^\0]+\0[^\0]+/g)?.map((each) => each.replace('\0', ' ')) ?? [],
      read: (name) => git(clone, 'show', `${work.commit}:${name}`),
    };
  }
  const remove = (name) => rmSync(path.join(checkout.path, name), { recursive: true });
  return { checkout, snapshot, remove };
}

test('it takes what git status shows, on top of a commit that was never fetched, and writes nothing there', async () => {
  const names = ['edited', 'staged', 'gone', 'moved', 'script', 'touched', 'folder/a', 'file'];
  const { checkout, snapshot, remove } = await adopt({
    '.gitignore': '*.env\n',
    ...Object.fromEntries(names.map((name) => [name, `${name}\n`])),
  });
  checkout.git('checkout', '--detach');
  const head = checkout.commit({ later: '' });
  checkout.write({ staged: 'Staged\n' });
  checkout.git('add', 'staged');
  checkout.git('mv', 'moved', 'there');
  for (const name of ['gone', 'folder', 'file']) remove(name);
  checkout.write({
    edited: 'Edited\n',
    staged: 'Edited since\n',
    'new/ação "1".txt': 'New\n',
    '-rf': '',
    'local.env': 'A made-up secret',
    folder: { link: '/etc' },
    'file/now': '',
  });
  chmodSync(`${checkout.path}/script`, 0o755);
  utimesSync(`${checkout.path}/touched`, 1, 1);

  const work = await snapshot();
  expect(work).toMatchObject({ head, branch: null, leftOut: [] });
  expect(work.changes).toEqual([
    'A -rf',
    'M edited',
    'D file',
    'A file/now',
    'A folder',
    'D folder/a',
    'D gone',
    'D moved',
    'A new/ação "1".txt',
    'M script',
    'M staged',
    'A there',
  ]);
  expect([work.read('staged'), work.read('folder')]).toEqual(['Edited since', '/etc']);
  expect((await snapshot()).commit).toBe(work.commit);
});

test('what a person has hidden from git stays hidden, and no filter of theirs runs', async () => {
  const { checkout, snapshot } = await adopt({
    '.gitattributes': '*.secret filter=seal\n',
    'keys.secret': 'Sealed',
    'settings.json': '{}',
    'was-tracked': 'Public',
  });
  const ran = path.join(scratchFolder(), 'ran');
  checkout.git('update-index', '--assume-unchanged', 'settings.json');
  checkout.git('rm', '--cached', 'was-tracked');
  checkout.git('init', 'nested');
  checkout.git('config', 'filter.seal.clean', `touch ${ran}; cat`);
  checkout.git('config', 'filter.seal.required', 'true');
  checkout.write({
    '.git/info/exclude': 'notes\nwas-tracked\n',
    notes: 'Private',
    'was-tracked': 'Private',
    'settings.json': 'Private',
    'keys.secret': 'Opened',
    'video.bin': Buffer.alloc(10_000_001),
  });

  expect(await snapshot()).toMatchObject({
    changes: ['D was-tracked'],
    leftOut: ['keys.secret', 'nested/', 'video.bin'],
  });
  expect(existsSync(ran)).toBe(false);
});

test('a clean checkout is its own commit, with CRLF or only some folders checked out too', async () => {
  const { checkout, snapshot, remove } = await adopt({ 'a/one': 'One\nTwo\n', 'b/two': 'Two\n' });
  checkout.git('config', 'core.autocrlf', 'true');
  checkout.git('sparse-checkout', 'set', 'a');
  remove('a/one');
  checkout.git('checkout', 'a/one');
  expect(await snapshot()).toMatchObject({ commit: checkout.firstCommit, branch: 'main' });

  checkout.write({ 'a/one': 'One\r\nThree\r\n' });
  expect((await snapshot()).read('a/one')).toBe('One\nThree');
});

test('a linked worktree in the middle of a conflict is read as it is', async () => {
  const { checkout, snapshot } = await adopt({ song: 'La\n' });
  const linked = path.join(scratchFolder(), 'linked');
  checkout.git('worktree', 'add', '-b', 'side', linked);
  checkout.commit({ song: 'Do\n' });
  git(linked, 'rm', 'song');
  git(linked, 'commit', '-m', 'Drop it');
  expect(() => git(linked, 'merge', 'main')).toThrow('merge');
  expect(await snapshot(linked)).toMatchObject({ branch: 'side', changes: ['A song'] });
});

test('thousands of new files are refused, with what to do about them', async () => {
  const { checkout, snapshot } = await adopt({ a: '' });
  checkout.write(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`out/${n}`, ''])));
  await expect(snapshot()).rejects.toThrow(/over 5,000 files.*\.gitignore/);
});
