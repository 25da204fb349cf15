import { once } from 'node:events';
import { existsSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { git, makeRepository, scratchFolder, serveRepository } from '@rumo/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { branchTip } from './branches.ts';
import { cloneSource } from './clone.ts';
import { pushBranch } from './push.ts';
import { refreshClone } from './refresh.ts';
import { deleteRef, setRef } from './refs.ts';
import { parseSource } from './source.ts';

test('giving up on a clone hangs up on a server that says nothing', async () => {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const source = { location: `http://127.0.0.1:${server.address().port}/x.git`, credentials: null };
  const giveUp = new AbortController();

  const cloned = cloneSource({ source, clone: scratchFolder(), signal: giveUp.signal });
  const [, response] = await once(server, 'request');
  giveUp.abort();

  await Promise.all([expect(cloned).rejects.toThrow('Could not read'), once(response, 'close')]);
});

test('a fetch that nobody waits for any more still finishes', async () => {
  const repository = makeRepository();
  const giveUp = new AbortController();
  let beforeAnswer = () => {};
  const server = await serveRepository(repository, { beforeAnswer: () => beforeAnswer() });
  onTestFinished(() => server.close());
  const [source, clone] = [{ location: server.url, credentials: null }, scratchFolder()];
  await cloneSource({ source, clone });
  const commit = repository.commit({ 'new.txt': 'new' });

  beforeAnswer = () => giveUp.abort();
  await expect(refreshClone(clone, source, giveUp.signal)).rejects.toThrow('aborted');

  await expect.poll(() => branchTip(clone, 'main'), { timeout: 30_000 }).toBe(commit);
});

async function cloneOf(repository) {
  const [source, clone] = [parseSource(repository.path), scratchFolder()];
  await cloneSource({ source, clone });
  return { source, clone };
}

function leaveLock(file) {
  writeFileSync(`${file}.lock`, '');
  utimesSync(`${file}.lock`, 1, 1);
}

test('locks that a killed git left in a clone clear by themselves', async () => {
  const repository = makeRepository();
  const { source, clone } = await cloneOf(repository);
  await setRef(clone, 'refs/own', repository.firstCommit);
  const commit = repository.commit({ 'new.txt': 'new' });
  for (const name of ['refs/heads/main', 'refs/own', 'packed-refs']) leaveLock(`${clone}/${name}`);

  await refreshClone(clone, source);
  await deleteRef(clone, 'refs/own');
  expect(git(clone, 'for-each-ref', '--format=%(objectname) %(refname)')).toBe(
    `${commit} refs/heads/main`,
  );
});

test('a lock in the source is left alone, and a branch that is already at the commit counts as pushed', async () => {
  const repository = makeRepository();
  const { source, clone } = await cloneOf(repository);
  const commit = repository.firstCommit;
  leaveLock(`${repository.path}/.git/refs/heads/locked`);
  await expect(pushBranch(clone, source, { branch: 'locked', commit })).rejects.toThrow(
    'did not take',
  );
  expect(existsSync(`${repository.path}/.git/refs/heads/locked.lock`)).toBe(true);

  // The hook plays an earlier push that gets there first.
  const hook = `#!/bin/sh\nenv -u GIT_QUARANTINE_PATH git update-ref refs/heads/raced ${commit}; exit 1`;
  writeFileSync(`${repository.path}/.git/hooks/pre-receive`, hook, { mode: 0o755 });
  await expect(pushBranch(clone, source, { branch: 'raced', commit })).resolves.toBeUndefined();
});

test.each([
  ["a user's password comes from the account's credential helper", 'me', 'me:from-helper'],
  ['a token by itself needs none', 'made-up-token', 'made-up-token:'],
])('with no password in a URL, %s', async (_, user, credentials) => {
  const repository = makeRepository();
  const server = await serveRepository(repository, { credentials });
  const home = scratchFolder('home');
  // Like a keyring's helper, it has no answer without the session's bus.
  const helper =
    '#!/bin/sh\ntest -n "$DBUS_SESSION_BUS_ADDRESS" && grep -qx username=me && echo password=from-helper';
  writeFileSync(`${home}/keyring`, helper, { mode: 0o755 });
  writeFileSync(`${home}/.gitconfig`, `[credential]\nhelper = ${home}/keyring\n`);
  vi.stubEnv('DBUS_SESSION_BUS_ADDRESS', 'made-up');
  vi.stubEnv('HOME', home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });

  const clone = scratchFolder();
  await cloneSource({ source: parseSource(server.url.replace('//', `//${user}@`)), clone });
  expect(await branchTip(clone, 'main')).toBe(repository.firstCommit);
});

test('a source that is a partial clone is named as the cause', async () => {
  const origin = makeRepository();
  origin.git('config', 'uploadpack.allowFilter', 'true');
  origin.commit({ 'README.md': 'newer' });
  const partial = scratchFolder();
  git(partial, 'clone', '--filter=blob:none', `file://${origin.path}`, '.');
  origin.git('config', 'uploadpack.allowFilter', 'false');
  git(partial, 'remote', 'set-url', 'origin', scratchFolder());

  await expect(cloneOf({ path: partial })).rejects.toThrow('is a partial clone');
});
