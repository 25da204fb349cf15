import { once } from 'node:events';
import { createServer } from 'node:http';
import { makeRepository, scratchFolder, serveRepository } from '@rumo/testing';
import { expect, onTestFinished, test } from 'vitest';
import { branchTip } from './branches.ts';
import { cloneSource } from './clone.ts';
import { refreshClone } from './refresh.ts';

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
