import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fingerprint, git, heldStep, runCommand, scratchFolder, writeFile } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const { rumo, model, connect, executing } = await startWithEngine();
const { admin } = rumo;
await connect();

async function build(project, title, step) {
  model.scriptEach({ [title]: [step, 'Done.'] });
  const task = await project.task(title);
  expect((await task.merge()).status).toBe('merged');
}

function squashMerge({ source }, { branch }) {
  source.git('merge', '--squash', branch);
  source.git('commit', '-m', 'Squashed');
}

async function applyPatch({ route, source }) {
  const patch = await fetch(`${rumo.url}/api${route}/execution/patch`, { headers: admin.headers });
  execFileSync('git', ['apply'], {
    cwd: source.path,
    input: Buffer.from(await patch.arrayBuffer()),
  });
}

const subjects = ({ source }, { branch }) =>
  source.git('log', '--format=%s', `trunk..${branch}`).split('\n');

test("a delivery is a new branch, and the person's checkout is otherwise the same byte for byte", async () => {
  const project = await executing();
  const { source } = project;
  source.write({ 'README.md': 'staged' });
  source.git('add', 'README.md');
  source.write({ 'README.md': 'unstaged', '.env': 'untracked' });
  const before = fingerprint(source.path);
  expect((await admin.post(`${project.route}/execution/deliver`)).body.code).toBe(
    'nothing_to_deliver',
  );

  await build(project, 'Dimmer', writeFile('dimmer.js', 'dim\n'));
  const [delivery, ...twins] = await Promise.all([
    project.deliver(),
    project.deliver(),
    project.deliver(),
  ]);

  const branch = `rumo/${project.session.hashtag.slice(1)}-1`;
  expect(delivery).toMatchObject({
    branch,
    commit: source.git('rev-parse', branch),
    baseCommit: source.firstCommit,
    mergeCommand: `git merge ${branch}`,
  });
  expect(twins).toEqual([delivery, delivery]);
  const after = fingerprint(source.path);
  expect(after).toMatchObject(before);
  const added = Object.keys(after).filter(
    (name) => !(name in before) && !name.startsWith('.git/objects/'),
  );
  expect(added.toSorted()).toEqual([`.git/logs/refs/heads/${branch}`, `.git/refs/heads/${branch}`]);
  expect(source.git('show', `${branch}:dimmer.js`)).toBe('dim');
});

test('after a squash merge, and an edit on top of it, the second delivery holds only new work', async () => {
  const project = await executing();
  await build(project, 'One', writeFile('a.txt', 'one\n'));
  squashMerge(project, await project.deliver());
  const base = project.source.commit({ 'a.txt': 'edited by hand\n' });

  await build(project, 'Two', writeFile('b.txt', 'two\n'));
  const second = await project.deliver();

  expect(second).toMatchObject({ branch: expect.stringMatching(/-2$/), baseCommit: base });
  expect(subjects(project, second)).toEqual(['Two']);
  expect(project.source.git('diff', '--name-only', 'trunk', second.branch)).toBe('b.txt');
});

test('work that was merged before the squash, on the same lines, is carried over without a conflict', async () => {
  const project = await executing();
  await build(project, 'One', writeFile('a.txt', 'one\n'));
  const first = await project.deliver();
  await build(project, 'Two', writeFile('a.txt', 'two\n'));
  squashMerge(project, first);

  const second = await project.deliver();
  expect(subjects(project, second)).toEqual(['Two']);
  expect(project.source.git('show', `${second.branch}:a.txt`)).toBe('two');
});

test('when the base moves during a task, the delivery holds both', async () => {
  const project = await executing();
  const held = heldStep(writeFile('ours.txt', ''));
  const built = build(project, 'Ours', held.step);
  await held.reached;
  const base = project.source.commit({ 'theirs.txt': '' });
  held.release();
  await built;

  const { branch, baseCommit } = await project.deliver();
  expect(baseCommit).toBe(base);
  project.source.git('merge', '--ff-only', branch);
  expect(project.source.git('ls-files', '*.txt')).toBe('ours.txt\ntheirs.txt');
});

test('a conflict with the base becomes one task, and delivery waits for it', async () => {
  const project = await executing();
  await build(project, 'Ours', writeFile('README.md', 'ours\n'));
  project.source.commit({ 'README.md': 'theirs\n' });
  const title = 'Merge trunk into the work done here';
  model.scriptEach({ [title]: [writeFile('README.md', 'ours and theirs\n'), 'Done.'] });

  for (const attempt of [1, 2]) {
    expect(
      (await admin.post(`${project.route}/execution/deliver`)).body.code,
      `attempt ${attempt}`,
    ).toBe('base_conflict');
  }
  const { items } = await admin.must('GET', `${project.route}/tasks`);
  expect(items.map((task) => task.title)).toEqual([title, 'Ours']);
  await rumo.task(items[0]).merge();

  project.source.git('merge', '--ff-only', (await project.deliver()).branch);
  expect(project.source.git('show', 'HEAD:README.md')).toBe('ours and theirs');
});

test('a conflict task ends when the base branch is switched', async () => {
  const project = await executing();
  project.source.git('branch', 'stable');
  await build(project, 'Ours', writeFile('README.md', 'ours\n'));
  project.source.commit({ 'README.md': 'theirs\n' });
  await admin.post(`${project.route}/execution/deliver`);

  await project.set({ baseBranch: 'stable' });
  const { items } = await admin.must('GET', `${project.route}/tasks`);
  expect(items.map(({ status }) => status)).toEqual(['cancelled', 'merged']);
  expect(await project.deliver()).toMatchObject({ baseBranch: 'stable' });
});

test('once the base has the last delivery, the list and the patch hold only new work', async () => {
  const project = await executing();
  const pending = () => admin.must('GET', `${project.route}/execution/pending`);
  await build(project, 'One', writeFile('a.txt', 'one\n'));
  const first = await project.deliver();
  await build(project, 'Two', writeFile('b.txt', 'two\n'));
  expect(await pending()).toMatchObject({ commits: ['One', 'Two'], isLastDeliveryMerged: false });

  squashMerge(project, first);
  expect(await pending()).toEqual({
    commits: ['Two'],
    files: ['b.txt'],
    conflicts: [],
    isLastDeliveryMerged: true,
  });
  await applyPatch(project);
  expect(project.source.git('status', '--short')).toBe('?? b.txt');
});

test('what the base has dropped does not come back, through a conflict either', async () => {
  const project = await executing();
  const dropped = project.source.commit({ 'secret.txt': 'oops', 'README.md': 'see secret.txt\n' });
  await build(project, 'Ours', writeFile('README.md', 'ours\n'));
  project.source.git('reset', '--hard', 'HEAD~');
  model.scriptEach({
    'Merge trunk into the work done here': [writeFile('README.md', 'both\n'), 'Done.'],
  });
  expect((await admin.post(`${project.route}/execution/deliver`)).body.code).toBe('base_conflict');
  await rumo.task((await admin.must('GET', `${project.route}/tasks`)).items[0]).merge();

  const { branch } = await project.deliver();
  expect(project.source.git('rev-list', branch)).not.toContain(dropped);
  expect(project.source.git('diff', '--name-only', 'trunk', branch)).toBe('README.md');
  expect(subjects(project, { branch })).toEqual(['Ours']);
});

test("a branch of the person's with the next name is left alone", async () => {
  const project = await executing();
  const taken = `rumo/${project.session.hashtag.slice(1)}-1`;
  project.source.git('branch', taken);
  await build(project, 'One', writeFile('a.txt', ''));
  expect((await project.deliver()).branch).toMatch(/-2$/);
  expect(project.source.git('rev-parse', taken)).toBe(project.source.firstCommit);
});

test('a source with a branch named rumo gets a branch beside it', async () => {
  const project = await executing();
  project.source.git('branch', 'rumo');
  await build(project, 'One', writeFile('a.txt', ''));
  expect((await project.deliver()).branch).toBe(`rumo-${project.session.hashtag.slice(1)}-1`);
});

test('a source that refuses the push says why, and the patch applies instead, bytes and all', async () => {
  const project = await executing();
  const { source } = project;
  writeFileSync(
    path.join(source.path, '.git/hooks/pre-receive'),
    '#!/bin/sh\necho frozen until May; exit 1',
    { mode: 0o755 },
  );
  await build(
    project,
    'Bytes',
    runCommand(String.raw`printf 'caf\351\n' > latin.txt; printf '\0\1' > logo.bin`),
  );

  const { body } = await admin.post(`${project.route}/execution/deliver`);
  expect(body).toMatchObject({
    code: 'repository_unavailable',
    detail: expect.stringContaining('frozen until May'),
  });

  await applyPatch(project);
  expect(
    execFileSync('cat', ['latin.txt', 'logo.bin'], { cwd: source.path }).toString('latin1'),
  ).toBe('caf\xE9\n\0\x01');
});

test('on a provisioned project the whole chain works, and delivering advances the base', async () => {
  const project = await rumo.project();
  await project.set({ checkCommand: 'test -f a.txt' });
  await project.activate();
  await build(project, 'One', writeFile('a.txt', ''));
  await project.deliver();
  await build(project, 'Two', writeFile('b.txt', ''));
  const delivery = await project.deliver();

  const checkout = scratchFolder();
  git(checkout, 'clone', project.clonePath, '.');
  expect(git(checkout, 'log', '--format=%s')).toBe('Two\nOne\nStart the project');
  expect(git(checkout, 'rev-parse', 'HEAD', `origin/${delivery.branch}`)).toBe(
    `${delivery.commit}\n${delivery.commit}`,
  );
  expect(delivery.mergeCommand).toBeNull();
});
