import { writeFileSync } from 'node:fs';
import {
  callTool,
  eventually,
  heldStep,
  runCommand,
  scratchFolder,
  writeFile,
} from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { done, overwrite } from './building.ts';
import { startWithEngine, systemPrompt } from './harness.ts';

const gates = scratchFolder('gates');
const files = { 'lamp.txt': 'off\n', 'test/lamp.test.js': 'test -e lamp.txt\n' };
const { rumo, model, connect, executing } = await startWithEngine(files, { paths: [gates] });
const { admin } = rumo;
await connect();

const checkCommand = 'for each in test/*; do sh $each || exit 1; done';
const turnOn = overwrite('lamp.txt', 'on\n');
const testing = (command) => writeFile('test/on.test.js', `${command}\n`);
const evidenceOf = (task) => admin.must('GET', `${task.route}/evidence`);
const settled = (task, isDone) =>
  eventually(async () => {
    const evidence = await evidenceOf(task);
    return isDone(evidence) && evidence;
  });
const tried = (task) => settled(task, ({ newTests }) => newTests.outcome !== 'pending');
const reviewed = (task) => settled(task, ({ review }) => review && review.status !== 'running');

async function attempt(settings, steps, { reviewer = [], ...fields } = {}) {
  const project = await executing({ checkCommand, ...settings });
  model.scriptEach({ Light: [...steps, done('Light it')], conversation: reviewer });
  return { project, task: await project.task('Light', fields) };
}

describe('the changed tests, tried without the change', () => {
  test.each([
    [
      'fail_without_change',
      {},
      testing('grep on lamp.txt || { echo still dark; false; }'),
      { withoutChange: { exitCode: 1, output: expect.stringContaining('still dark') } },
    ],
    ['pass_without_change', {}, testing('true'), { withoutChange: { exitCode: 0 } }],
    ['none', {}, writeFile('notes.txt', ''), { files: [] }],
    ['unknown', { checkCommand: null }, testing('true'), { reason: 'no_check' }],
    ['unknown', { checkCommand: 'grep -x on lamp.txt' }, testing('true'), { reason: 'base_fails' }],
    [
      'pass_without_change',
      { testFiles: ['proofs'] },
      writeFile('proofs/on', ''),
      { files: ['proofs/on'] },
    ],
  ])('give %s with the settings %j', async (outcome, settings, step, more) => {
    const { task } = await attempt(settings, [turnOn, step]);
    const { commit } = await task.reaches('in_review');
    expect(await tried(task)).toMatchObject({
      commit,
      account: 'Done.',
      flags: [],
      review: null,
      newTests: { outcome, ...more },
    });
  });

  test('hold up neither the review nor the merge, and leave no folder', async () => {
    const slowOnBase = `grep -x on lamp.txt || { until test -e ${gates}/open; do sleep 0.1; done; false; }`;
    const { project, task } = await attempt({}, [turnOn, testing(slowOnBase)]);
    await task.merge();
    await task.reaches('merged');
    expect((await evidenceOf(task)).newTests.outcome).toBe('pending');

    writeFileSync(`${gates}/open`, '');
    expect(await tried(task)).toMatchObject({
      check: { exitCode: 0 },
      newTests: { outcome: 'fail_without_change' },
    });
    await eventually(() => project.leftovers().length === 0, 'the tidying');
  });
});

const cited = [{ path: 'lamp.txt', line: 1 }];
const verdicts = (...all) =>
  callTool('submit_review', {
    criteria: all.map((verdict, index) => ({
      number: index + 1,
      verdict,
      reason: 'Seen.',
      lines: cited,
    })),
  });

describe('the Reviewer', () => {
  test("sees the change and none of the agent's words, can only read, and is held to lines that exist", async () => {
    const criteria = [{ number: 1, verdict: 'met', reason: 'It says so.', lines: cited }];
    const reviewer = [
      writeFile('lamp.txt', 'broken'),
      callTool('submit_review', {
        criteria,
        findings: [{ path: 'lamp.txt', line: 2, text: 'Made up' }],
      }),
      callTool('submit_review', {
        criteria,
        findings: [{ path: 'lamp.txt', line: 1, text: 'Too bright' }],
      }),
      '',
    ];
    const { task } = await attempt({}, [turnOn], { reviewer, acceptanceCriteria: ['It is on'] });
    const before = await task.reaches('in_review');
    const asked = model.requests.length;
    await Promise.all([task.post('review'), task.post('review')]);
    const { review } = await reviewed(task);

    expect(review).toMatchObject({
      status: 'done',
      model: 'scripted',
      criteria: [{ criterion: 'It is on', verdict: 'met', lines: [{ ...cited[0], endLine: 1 }] }],
      findings: [{ text: 'Too bright' }],
    });
    const [first, , third] = model.requests.slice(asked);
    expect(systemPrompt(first)).toContain('-off\n+on');
    expect(JSON.stringify(first.messages)).not.toContain('Light it');
    expect(
      first.tools
        .map((tool) => tool.function.name)
        .filter((name) => /write|edit|command/.test(name)),
    ).toEqual([]);
    expect(third.messages.at(-1).content).toContain('has lines 1 to 1');
    const after = await task.read();
    expect(after).toMatchObject({ status: 'in_review', commit: before.commit });
    expect(after.usage.steps).toBeGreaterThan(before.usage.steps);

    model.scriptEach({ Light: [overwrite('lamp.txt', 'dim\n'), 'Dimmed.'] });
    await task.post('request-changes', {
      comments: [{ path: 'lamp.txt', line: 1, text: 'Softer' }],
    });
    await task.reaches('in_review');
    expect(JSON.stringify(model.requests)).not.toContain('Too bright');
    expect(await evidenceOf(task)).toMatchObject({ review: null, account: 'Dimmed.' });
  });

  test("is stopped by the task's cap and by a person, and the task stays in review", async () => {
    const held = heldStep(verdicts('met'));
    const { project, task } = await attempt({}, [turnOn], { reviewer: [held.step] });
    const { usage } = await task.reaches('in_review');
    await project.set({ maxTaskSteps: usage.steps });
    await task.post('review');
    expect((await reviewed(task)).review).toMatchObject({
      status: 'unfinished',
      failure: { code: 'task_cap_reached' },
    });

    await project.set({ maxTaskSteps: null });
    await task.post('review');
    await held.reached;
    await task.stop();
    held.release();
    expect([(await reviewed(task)).review.status, await task.status()]).toEqual([
      'unfinished',
      'in_review',
    ]);
  });
});

describe('merging without review', () => {
  test('never takes a commit that the Reviewer has once turned down', async () => {
    const reviewer = [verdicts('not_met'), '', verdicts('met'), ''];
    const { task } = await attempt({ autoMerge: true, autoReview: true }, [turnOn, 'Done.'], {
      reviewer,
    });
    const turnsEnded = (count) =>
      eventually(async () => (await task.payloads('turn.ended')).length === count);
    await turnsEnded(2);
    await task.send('Why not?');
    await turnsEnded(4);
    expect([(await evidenceOf(task)).review.criteria[0].verdict, await task.status()]).toEqual([
      'met',
      'in_review',
    ]);
  });

  const skipping = runCommand('echo "true || test.skip\\(" >> test/lamp.test.js');
  const acceptanceCriteria = ['One', 'Two'];

  test.each([
    ['a flag', {}, [skipping], [], 'in_review'],
    ['a flag, where flags hold nothing', { holdOnFlags: false }, [skipping], [], 'merged'],
    ['every criterion met', { autoReview: true }, [], [verdicts('met', 'met'), ''], 'merged'],
    [
      'an unclear criterion',
      { autoReview: true },
      [],
      [verdicts('met', 'unclear'), ''],
      'in_review',
    ],
    ['no verdicts', { autoReview: true }, [], ['Looks fine.', 'It really does.'], 'in_review'],
    [
      'every criterion met, and a flag',
      { autoReview: true },
      [skipping],
      [verdicts('met', 'met'), ''],
      'in_review',
    ],
  ])('with %s', async (_, settings, steps, reviewer, status) => {
    const { task } = await attempt({ autoMerge: true, ...settings }, [turnOn, ...steps], {
      reviewer,
      acceptanceCriteria,
    });
    const turns = settings.autoReview ? 2 : 1;
    await eventually(
      async () =>
        (await task.payloads('task.submitted')).length > 0 &&
        (await task.payloads('turn.ended')).length === turns,
    );
    expect((await task.payloads('task.merge_requested')).length).toBe(Number(status === 'merged'));
    await task.reaches(status);
  });
});
