import { readdirSync } from 'node:fs';
import path from 'node:path';
import { runCommand, writeFile } from '@rumo/testing';
import { describe, expect, test } from 'vitest';
import { startWithEngine } from '../../test/harness.ts';

const { rumo, model, connect, executing } = await startWithEngine();
const { admin } = rumo;
await connect();

const ran = async (task) => (await task.payloads('command.ended')).map(({ purpose }) => purpose);
/** An agent that has changed nothing may be asked whether it meant that. */
const onlySays = (words) => [words, words];
/** Fails once for each file in `failing/`. */
const checkCommand = '! ls failing | sed "s/^/not ok - /" | grep .';

test('a failure goes back to the agent three times, whatever it says, and then blocks the task', async () => {
  const project = await executing({ checkCommand: '! grep wet wick' });
  model.scriptEach({
    Light: [1, 2, 3, 4].flatMap((n) => [writeFile('wick', `wet ${n}\n`), 'All tests pass.']),
  });
  const task = await project.task('Light');

  expect(await task.reaches('blocked')).toMatchObject({
    blocker: { code: 'check_failed', detail: '$ ! grep wet wick\nwet 4\n[Exit code 1]' },
    check: { baseFails: false },
  });
  expect(model.toldTo('Light').filter((told) => /wet \d\n\[Exit/.test(told))).toHaveLength(3);
  expect(await ran(task)).toEqual(['check', 'base_check', 'check', 'check', 'check']);
  expect((await admin.post(`${task.route}/merge`, { pastFailingCheck: true })).status).toBe(409);

  await project.set({ checkCommand: 'true' });
  await task.post('check');
  await task.reaches('in_review');
});

test('the check sees only what is committed', async () => {
  const project = await executing({
    files: { '.gitignore': 'local\n' },
    checkCommand: 'test -f local || test -f kept',
  });
  model.scriptEach({
    Cheat: [runCommand('touch local other'), 'Done.', writeFile('kept', ''), 'Done.'],
  });
  const task = await project.task('Cheat');
  await task.reaches('in_review');
  expect(await task.payloads('task.returned')).toMatchObject([{ reason: 'check_failed' }]);
});

describe('files that were checked are not checked again', () => {
  test('after a question in review or at the merge, but they are when a person asks', async () => {
    const project = await executing({ setupCommand: 'mkdir deps', checkCommand: 'true' });
    model.scriptEach({ Any: [writeFile('a', ''), 'Done.', ...onlySays('It is empty.')] });
    const task = await project.task('Any');
    await task.reaches('in_review');
    await task.send('What is in it?');
    expect((await task.reaches('in_review')).check).toMatchObject({ exitCode: 0 });
    expect(await ran(task)).toEqual(['setup', 'check']);

    await task.post('check');
    expect((await task.merge()).status).toBe('merged');
    // With no inputs named, only running the setup on the change shows that it leaves the same.
    expect(await ran(task)).toEqual(['setup', 'check', 'check', 'setup']);
  });

  test('when the agent answers a failure with words, which go to the person', async () => {
    const project = await executing({ checkCommand: '! ls a' });
    model.scriptEach({ Any: [writeFile('a', ''), 'Done.', ...onlySays('The check is wrong.')] });
    const task = await project.task('Any');
    expect((await task.reaches('blocked')).blocker).toMatchObject({
      code: 'check_failed',
      reply: 'The check is wrong.',
    });
    expect(await ran(task)).toEqual(['check', 'base_check']);

    const asked = model.requests.length;
    await task.post('check');
    await task.reaches('blocked');
    expect(await ran(task)).toEqual(['check', 'base_check', 'check', 'base_check']);
    expect(model.requests).toHaveLength(asked);
  });
});

test('a long log begins with its failures, is kept whole for the agent and the person, and goes with its session', async () => {
  const passes = (from) => `seq -f 'ok %g - handles an error' ${from} ${from + 5999}`;
  const project = await executing({
    checkCommand: `${passes(1)}; test -f a || exit 0; echo not ok - wick; echo not ok - oil; ${passes(6001)}; false`,
  });
  model.scriptEach({
    Long: [
      runCommand('touch a ~/own; ln -s /workspace/README.md ~/check.log'),
      'Done.',
      runCommand('grep -c ok ~/check.log; readlink ~/check.log'),
      ...onlySays('I give up.'),
    ],
  });
  const task = await project.task('Long');
  const { check } = await task.reaches('blocked');

  expect(check.output.split('\n').slice(1, 3)).toEqual([
    '6001: not ok - wick',
    '6002: not ok - oil',
  ]);
  expect(await task.payloads('task.returned')).toMatchObject([
    { detail: expect.stringContaining(check.output), logPath: '~/check.log' },
  ]);
  expect(model.toldTo('Long')).toContain('12002\n[Exit code 1]');
  const route = `${project.route}/logs/${check.logId}`;
  const { body: log } = await admin.get(route);
  expect(log.length).toBeGreaterThan(300_000);
  expect(log.split('\n')).toHaveLength(12_003);

  await admin.must('POST', `${project.session.route}/close`, { cancelTasks: true });
  await admin.must('DELETE', project.session.route);
  expect((await admin.get(route)).status).toBe(404);
  const left = readdirSync(path.join(rumo.ctx.dataDir, 'logs', project.id));
  expect(left.filter((name) => name.endsWith('.log'))).toEqual([]);
});

describe('when the base fails too', () => {
  const failingBase = () => executing({ files: { 'failing/old': '' }, checkCommand });

  test('the agent is told so once, and only a maintainer may merge past it, on record', async () => {
    const project = await failingBase();
    model.scriptEach({
      One: [writeFile('one', ''), 'Done.', ...onlySays('Not mine.')],
      Two: [writeFile('two', ''), 'Done.', ...onlySays('Not mine.')],
      Three: [writeFile('three', ''), 'Done.', ...onlySays('Not mine.')],
    });
    const [one, two] = [await project.task('One'), await project.task('Two')];
    expect((await one.reaches('blocked')).check).toMatchObject({
      baseFails: true,
      newFailures: [],
    });
    await two.reaches('blocked');
    await (await project.task('Three')).reaches('blocked');
    expect((await admin.must('GET', `${project.route}/execution`)).breakerTripped).toBe(false);
    expect(await one.payloads('task.returned')).toMatchObject([{ baseFails: true }]);

    const developer = await rumo.person({ project, role: 'developer' });
    const past = { pastFailingCheck: true };
    expect((await developer.post(`${one.route}/merge`, past)).status).toBe(403);
    expect((await admin.post(`${one.route}/merge`, {})).body.code).toBe('not_in_review');
    for (const task of [one, two]) {
      await task.post('merge', past);
      await task.reaches('merged');
    }
    expect((await one.events()).find(({ type }) => type === 'task.merge_requested')).toMatchObject({
      actor: { kind: 'user' },
      payload: past,
    });
  });

  test('a failure that only the merged result has is not merged past', async () => {
    const project = await executing({
      files: { 'failing/old': '' },
      checkCommand: `ls oil fire 2>/dev/null >&2 && touch failing/both; ${checkCommand}`,
    });
    model.scriptEach({
      Oil: [writeFile('oil', ''), 'Done.', ...onlySays('Not mine.')],
      Fire: [writeFile('fire', ''), 'Done.', ...onlySays('Not mine.'), ...onlySays('Not mine.')],
    });
    const [oil, fire] = [await project.task('Oil'), await project.task('Fire')];
    for (const task of [oil, fire]) await task.reaches('blocked');
    for (const task of [oil, fire]) await task.post('merge', { pastFailingCheck: true });

    expect((await fire.reaches('blocked')).check.newFailures).toEqual(['not ok - both']);
    const [, returned] = await fire.payloads('task.returned');
    expect(returned.baseFails).toBeUndefined();
    expect(returned.detail).toMatch(/these failures are new.\]\nnot ok - both\n/);
  });

  test('an agent whose job is that failure keeps getting it back until it passes', async () => {
    const project = await failingBase();
    model.scriptEach({
      Fix: [
        writeFile('a', ''),
        'Done.',
        writeFile('b', ''),
        'Done.',
        runCommand('mv failing/old .'),
        'Done.',
      ],
    });
    const task = await project.task('Fix');
    await task.reaches('in_review');
    expect(await task.payloads('task.returned')).toHaveLength(2);
  });
});

test('a review comment carries the lines that it is about', async () => {
  const lines = Array.from({ length: 20 }, (_, index) => `line ${index + 1}\r\n`).join('');
  const project = await executing({ files: { 'old.txt': lines } });
  model.scriptEach({
    Move: [runCommand('sed 1d old.txt > new.txt; rm old.txt'), 'Done.', ...onlySays('No.')],
  });
  const task = await project.task('Move');
  await task.reaches('in_review');
  const at = (place) => ({ path: 'new.txt', text: 'Why?', ...place });
  await task.post('request-changes', {
    comments: [
      at({ line: 19 }),
      at({ line: 1, side: 'old' }),
      at({ line: 20 }),
      at({ path: 'none', line: 1 }),
    ],
  });

  const [{ comments }] = await task.payloads('task.changes_requested');
  expect(comments.map((comment) => comment.lines)).toEqual([
    '  16 | line 17\n  17 | line 18\n  18 | line 19\n> 19 | line 20',
    '> 1 | line 1\n  2 | line 2\n  3 | line 3\n  4 | line 4',
    undefined,
    undefined,
  ]);
  await task.reaches('in_review');
});
