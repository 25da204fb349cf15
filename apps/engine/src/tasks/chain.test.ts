import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { clonePath } from '@rumo/git';
import { callTool, git, heldStep, longSleep, refuse, runCommand, writeFile } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const { rumo, model, connect, executing } = await startWithEngine();
const { admin } = rumo;
await connect({ inputPrice: 2, outputPrice: 10 });
const wait = { timeout: 30_000 };
const filesOf = async (task) => (await task.diff()).files.map((file) => file.path);

test('a task is built in its own worktree, checked, reviewed and merged, and leaves nothing behind', async () => {
  const project = await executing({
    setupCommand: 'mkdir deps && echo 1 > deps/lib',
    checkCommand: 'cat deps/lib dimmer.js',
  });
  model.scriptEach({
    Dimmer: [
      writeFile('dimmer.js', 'dim\n'),
      callTool('edit_file', { path: 'src/lantern.js', oldText: '36', newText: '$&48' }),
      callTool('search', { query: 'fuelHours' }),
      runCommand('cat deps/lib; git log --format=%s | tail -1'),
      'Done.',
    ],
  });
  const task = await project.task('Dimmer', {
    description: 'Add one.',
    acceptanceCriteria: ['It dims'],
  });

  const reviewed = await task.reaches('in_review');
  expect(reviewed.check).toMatchObject({
    exitCode: 0,
    output: '1\ndim\n',
    commit: reviewed.commit,
  });
  expect(model.toldTo('Dimmer')).toEqual([
    expect.stringContaining('Your task: Dimmer\n\nAdd one.\n\nIt is done when:\n- It dims'),
    'Wrote dimmer.js.',
    expect.stringMatching(/^Edited src\/lantern.js.*fuelHours = \$&48;$/s),
    'src/lantern.js:2: export const fuelHours = $&48;',
    '1\nStart\n[Exit code 0]',
  ]);
  expect(await filesOf(task)).toEqual(['dimmer.js', 'src/lantern.js']);

  expect(await task.post('merge', { commit: reviewed.commit })).toMatchObject({ status: 'merged' });
  expect(await task.post('merge')).toMatchObject({ status: 'merged' });
  expect(await task.payloads('task.merged')).toHaveLength(1);
  expect(await task.read()).toMatchObject({
    commit: reviewed.commit,
    mergeCommit: expect.any(String),
  });
  await expect.poll(project.leftovers, wait).toEqual([]);
  expect(await filesOf(task)).toEqual(['dimmer.js', 'src/lantern.js']);
});

describe('review', () => {
  test('sends comments to the agent, and merges only the commit that was seen', async () => {
    const project = await executing();
    model.scriptEach({
      Name: [writeFile('a.txt', 'one\n'), 'Done.', writeFile('a.txt', 'two\n'), 'Done.'],
    });
    const task = await project.task('Name');
    const { commit } = await task.reaches('in_review');

    await task.post('request-changes', {
      text: 'Nearly.',
      comments: [{ path: 'a.txt', line: 1, text: 'Say two' }],
    });
    await task.reaches('in_review');

    expect(model.toldTo('Name')[2]).toMatch(/asks for changes.*Nearly\..*a\.txt:1.*Say two/s);
    expect((await admin.post(`${task.route}/merge`, { commit })).body.code).toBe('review_outdated');
  });

  test('hands a conflict to the agent, and takes no markers back', async () => {
    const project = await executing({
      files: { 'a.txt': 'start\n', 'about-markers.md': `>>>>>>> ${'a'.repeat(40)}\n` },
    });
    model.scriptEach({
      First: [writeFile('a.txt', 'first\n'), 'Done.'],
      Second: [
        writeFile('a.txt', 'second\n'),
        'Done.',
        runCommand('cat a.txt'),
        'Resolved, honestly.',
        writeFile('a.txt', 'first\nsecond\n'),
        'Done.',
      ],
    });
    const [first, second] = [await project.task('First'), await project.task('Second')];
    await second.reaches('in_review');
    await first.merge();

    expect((await second.merge()).status).not.toBe('merged');
    await second.reaches('in_review');

    const [, , conflict, shown, unresolved] = model.toldTo('Second');
    expect(conflict).toContain('Merge conflict in a.txt');
    expect(shown).toMatch(/<{7} \w+\nsecond\n={7}\nfirst\n>{7}/);
    expect(unresolved).toMatch(/still hold conflict markers.*a\.txt/s);
    expect((await second.diff()).files[0].patch).toBe('@@ -1 +1,2 @@\n first\n+second\n');
    expect((await second.merge()).status).toBe('merged');
  });

  test('checks the merged result when the workstream has moved', async () => {
    const project = await executing({ checkCommand: '! ls oil fire' });
    model.scriptEach({
      Oil: [writeFile('oil', ''), 'Done.'],
      Fire: [writeFile('fire', ''), 'Done.', runCommand('mv oil safe-oil'), 'Done.'],
    });
    const [oil, fire] = [await project.task('Oil'), await project.task('Fire')];
    await fire.reaches('in_review');
    await oil.merge();
    await fire.merge();
    await fire.reaches('in_review');

    expect(await fire.payloads('task.returned')).toMatchObject([{ reason: 'check_failed' }]);
    expect(await fire.payloads('task.merged')).toEqual([]);
  });

  test('is skipped where the project merges by itself, but not for a task that changed nothing', async () => {
    const project = await executing({ autoMerge: true, checkCommand: 'true' });
    const built = ['A', 'B', 'C'];
    model.scriptEach({
      ...Object.fromEntries(built.map((name) => [name, [writeFile(name, name), 'Done.']])),
      Idle: ['What should I do?'],
    });
    const idle = await project.task('Idle');
    const tasks = await Promise.all(built.map((name) => project.task(name)));
    await Promise.all(tasks.map((task) => task.reaches('merged')));

    const { branch } = await project.deliver();
    expect(
      project.source.git('log', '--format=%s', `trunk..${branch}`).split('\n').toSorted(),
    ).toEqual(built);
    expect(await idle.status()).toBe('in_review');
  });
});

describe('a person', () => {
  test('can stop an agent, and a message puts it back to work where it was', async () => {
    const project = await executing();
    const held = heldStep('Too late.');
    model.scriptEach({ Slow: [writeFile('a', ''), held.step, writeFile('b', ''), 'Done.'] });
    const task = await project.task('Slow');
    await held.reached;

    await task.stop();
    held.release();
    expect(await task.read()).toMatchObject({ status: 'blocked', blocker: { code: 'stopped' } });
    await task.send('Add b too');
    await task.reaches('in_review');
    expect(await filesOf(task)).toEqual(['a', 'b']);
  });

  test('sees all that a stopped command had written', async () => {
    const project = await executing();
    const sleep = longSleep();
    const write = `echo small > small; head -c 2000000 /dev/zero > large; ${sleep.command}`;
    model.scriptEach({ Halted: [runCommand(write)] });
    const task = await project.task('Halted');
    await expect.poll(sleep.count, wait).toBe(1);
    await task.stop();
    expect(await filesOf(task)).toEqual(['large', 'small']);

    // A commit that was dated now would be another each second.
    const { commit, baseCommit } = await task.diff();
    const clone = clonePath(rumo.ctx.dataDir, project.id);
    const datesOf = (each) => git(clone, 'log', '-1', '--format=%at %ct', each);
    expect(datesOf(commit)).toBe(datesOf(baseCommit));
  });

  test('can close a session with tasks open only by cancelling them, which loses no work', async () => {
    const project = await executing();
    const held = heldStep('Too late.');
    model.scriptEach({
      Open: [writeFile('kept.txt', 'kept\n'), held.step, runCommand('cat kept.txt'), 'Done.'],
    });
    const task = await project.task('Open');
    const later = await project.task('Later', { dependsOn: [task.id] });
    await held.reached;
    const { route } = project.session;

    expect((await admin.post(`${route}/close`)).body.code).toBe('tasks_unfinished');
    expect(await admin.must('POST', `${route}/close`, { cancelTasks: true })).toMatchObject({
      status: 'closed',
      working: false,
    });
    held.release();

    expect([await task.status(), await later.status()]).toEqual(['cancelled', 'cancelled']);
    await expect.poll(project.leftovers, wait).toEqual([`refs/rumo/tasks/${task.id}`]);
    expect(await filesOf(task)).toEqual(['kept.txt']);
    expect((await admin.delete(project.route)).body.code).toBe('only_copy');

    await admin.must('POST', `${route}/reopen`);
    await task.post('retry');
    await task.reaches('in_review');
    expect(model.toldTo('Open').at(-1)).toBe('kept\n[Exit code 0]');

    await admin.must('POST', `${route}/close`, { cancelTasks: true });
    await expect.poll(project.leftovers, wait).toHaveLength(1);
    const { commit } = await task.read();
    await admin.must('DELETE', route);
    expect(project.leftovers()).toEqual([]);
    expect(await rumo.sql('SELECT FROM tasks WHERE project_id = $1', project.id)).toEqual([]);
    const clone = clonePath(rumo.ctx.dataDir, project.id);
    expect(git(clone, 'show', `${commit}:kept.txt`)).toBe('kept');
  });

  test("is told when the model fails, and when a task's worktree lacks something", async () => {
    const project = await executing({
      files: {
        '.gitattributes': '*.bin filter=lfs -text\n',
        '.gitignore': 'vendor/\n',
        'a.bin': 'pointer\n',
      },
    });
    project.source.git(
      'update-index',
      '--add',
      '--cacheinfo',
      `160000,${'1'.repeat(40)},vendor/lib`,
    );
    project.source.git('commit', '-m', 'Add a submodule');
    model.scriptEach({ Any: [refuse(401, 'Bad key'), writeFile('b.txt', ''), 'Done.'] });
    const task = await project.task('Any');

    expect(await task.reaches('blocked')).toMatchObject({
      blocker: { code: 'key_refused' },
      missing: { submodules: ['vendor/lib'], filters: ['lfs'] },
    });
    expect(model.requests[0].messages[0].content).toMatch(
      /submodules are empty.*vendor\/lib.*filters do not run.*lfs/s,
    );
    await task.post('retry');
    await task.reaches('in_review');
    expect(await filesOf(task)).toEqual(['b.txt']);
  });

  test('is not held up by what git will not commit, and the agent is told of it', async () => {
    const project = await executing();
    model.scriptEach({
      Odd: [
        runCommand('git init -q app; mkdir git~1; touch app/a git~1/b c'),
        'Done.',
        writeFile('d', ''),
        'Done.',
      ],
    });
    const task = await project.task('Odd');
    await task.reaches('in_review');
    expect(await task.payloads('agent.nudged')).toEqual([
      { reason: 'left_out', text: expect.stringMatching(/app\/ is a repository.*git~1\/b/) },
    ]);

    writeFileSync(
      path.join(
        rumo.ctx.dataDir,
        `repositories/${project.id}.git/worktrees/${task.id}-agent/index.lock`,
      ),
      '',
    );
    await task.send('And d');
    await task.reaches('in_review');
    expect(await filesOf(task)).toEqual(['c', 'd']);
  });

  test('loses nothing if a worktree is deleted by hand', async () => {
    const project = await executing();
    model.scriptEach({ Any: [writeFile('a', ''), 'Done.', writeFile('b', ''), 'Done.'] });
    const task = await project.task('Any');
    await task.reaches('in_review');
    rmSync(path.join(rumo.ctx.dataDir, 'worktrees', project.id), { recursive: true });
    await task.send('And b');
    await task.reaches('in_review');
    expect(await filesOf(task)).toEqual(['a', 'b']);
  });
});
