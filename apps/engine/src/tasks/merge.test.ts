import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { heldStep, runCommand, writeFile } from '@rumo/testing';
import { expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const { rumo, model, connect, executing } = await startWithEngine();
await connect();

test('a merge without review waits for a person when one side of a conflict would be lost', async () => {
  const files = { 'logo.png': '\0old', 'README.md': 'old\n' };
  const project = await executing({ files, autoMerge: true, checkCommand: 'true' });
  const held = heldStep(runCommand(String.raw`printf '\0second' > logo.png; rm README.md`));
  model.scriptEach({
    First: [runCommand(String.raw`printf '\0first' > logo.png; echo more >> README.md`), 'Done.'],
    Second: [held.step, 'Done.', writeFile('a', ''), 'Resolved.', writeFile('b', ''), 'Done.'],
  });
  const second = await project.task('Second');
  await held.reached;
  await (await project.task('First')).reaches('merged');
  held.release();

  await second.reaches('in_review');
  expect((await second.diff()).conflicts).toEqual([
    { path: 'README.md', kept: 'theirs' },
    { path: 'logo.png', kept: 'ours' },
  ]);
  await second.send('Add b too');
  await second.reaches('in_review');
  expect(await second.payloads('task.merge_requested')).toHaveLength(1);
});

test("a person's edit in the worktree during review holds the merge up, and is merged once it is checked", async () => {
  const project = await executing();
  model.scriptEach({ Typo: [writeFile('a.txt', 'teh\n'), 'Done.'] });
  const task = await project.task('Typo');
  await task.reaches('in_review');
  const folder = path.join(rumo.ctx.dataDir, 'worktrees', project.id, `${task.id}-agent/files`);
  writeFileSync(path.join(folder, 'a.txt'), 'the\n');

  await task.merge();
  expect((await task.reaches('blocked')).blocker.code).toBe('worktree_edited');
  await task.post('check');
  await task.merge();
  await task.reaches('merged');
  expect(project.source.git('show', `${(await project.deliver()).branch}:a.txt`)).toBe('the');
});
