import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { checkoutCommand } from '@rumo/contract';
import { git, scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { building } from './building.ts';
import { startWithEngine } from './harness.ts';

const { rumo, model, connect, executing } = await startWithEngine();
await connect();
const { written, merged } = building(model);
const project = await executing();
const viewer = await rumo.person({ project, role: 'viewer' });
const tokenOf = ({ headers }) => headers.Authorization.replace('Bearer ', '');

const askPass = `${scratchFolder()}/ask`;
writeFileSync(askPass, '#!/bin/sh\necho "$TYPED"', { mode: 0o755 });

/** A person's own clone, on a branch with work of theirs, and a shell in it that types `typed` at git's prompt. */
function ownClone(typed) {
  const folder = scratchFolder('clone');
  git(folder, 'clone', project.source.path, '.');
  git(folder, 'switch', '--create', 'mine');
  // With this many commits that Rumo lacks, git compresses its request.
  for (let count = 0; count < 60; count += 1) git(folder, 'commit', '--allow-empty', '-m', 'Mine');
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ASKPASS: askPass,
  };
  const run = (command, password = typed) =>
    promisify(execFile)('sh', ['-c', command], { cwd: folder, env: { ...env, TYPED: password } });
  return { folder, run };
}
const { folder, run } = ownClone(tokenOf(viewer));
const commandFor = async (task) =>
  checkoutCommand(rumo.url, project.id, (await task.diff()).commit);

async function expectCheckedOut(task, file, text) {
  const refs = git(folder, 'for-each-ref');
  await run(await commandFor(task));
  expect(git(folder, 'rev-parse', 'HEAD')).toBe((await task.diff()).commit);
  expect(readFileSync(`${folder}/${file}`, 'utf8')).toBe(text);
  expect(git(folder, 'for-each-ref')).toBe(refs);
}

test("a viewer's token checks out what the diff shows, in review and after an edit by hand, and no branch moves", async () => {
  const task = await written(project, 'Review', { 'a.txt': 'Agent' });
  await expectCheckedOut(task, 'a.txt', 'Agent');
  const { commit } = await task.diff();
  await rumo.admin.must('PUT', `${task.route}/files`, { path: 'a.txt', content: 'Person', commit });
  await expectCheckedOut(task, 'a.txt', 'Person');
});

test.each([2, 0])(
  'a merged task, whose ref is gone, is checked out by protocol %i',
  async (version) => {
    git(folder, 'config', 'protocol.version', String(version));
    await expectCheckedOut(
      await merged(project, `Merged ${version}`, { 'b.txt': version }),
      'b.txt',
      String(version),
    );
  },
);

test('a wrong token, an outsider and a push are each refused, in words that git shows', async () => {
  const address = `${rumo.url}/api/projects/${project.id}/git`;
  await expect(run(`git fetch ${address}`, 'wrong')).rejects.toThrow('Rumo API token');
  await expect(run(`git fetch ${address}`, tokenOf(await rumo.person()))).rejects.toThrow(
    'no such project',
  );
  await expect(run(`git push ${address} mine`, tokenOf(rumo.admin))).rejects.toThrow(
    'only to be fetched',
  );
  expect((await rumo.admin.post(`${project.route}/git/git-receive-pack`)).status).toBe(403);
});
