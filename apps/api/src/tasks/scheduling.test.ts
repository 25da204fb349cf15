import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, test } from 'vitest';
import { range, refusal, startTestApi } from '../../test/harness.ts';
import { finishNext } from '../../test/finish-next.ts';

const rumo = await startTestApi();
const { admin } = rumo;
afterEach(() => rumo.sql('DELETE FROM runs'));

async function executing(settings = {}) {
  const project = await rumo.project();
  await project.set(settings);
  return { ...project, session: await project.activate() };
}

const statuses = (tasks) => Promise.all(tasks.map((task) => task.status()));
const add = async (project, titles) => {
  const tasks = [];
  for (const title of titles) tasks.push(await project.task(title));
  return tasks;
};
const fail = async () =>
  (await rumo.claim()).write('turn.ended', {
    outcome: 'failed',
    failure: { code: 'unreachable', detail: '' },
  });

async function askToMerge(task) {
  const answer = task.post('merge');
  await expect.poll(task.read, { timeout: 30_000 }).toMatchObject({ stage: 'merge' });
  return { answer };
}

async function merge(task) {
  const { answer } = await askToMerge(task);
  const run = await rumo.claim();
  const { baseCommit } = run.task;
  await run.post('result', { outcome: 'merged', baseCommit, commit: baseCommit });
  expect((await answer).status).toBe('merged');
}

test('a task needs an execution session, and dependencies of its own project', async () => {
  const project = await rumo.project();
  const body = { title: 'One', description: '' };
  expect(await admin.post(`${project.route}/tasks`, body)).toMatchObject(
    refusal(409, 'no_execution_session'),
  );
  await project.activate();
  const foreign = await (await executing()).task('Foreign');
  for (const dependency of [randomUUID(), foreign.id]) {
    expect(
      await admin.post(`${project.route}/tasks`, { ...body, dependsOn: [dependency] }),
    ).toMatchObject(refusal(400, 'invalid_request', 'dependsOn'));
  }
  expect(await admin.post(`${project.route}/tasks/${foreign.id}/cancel`)).toMatchObject(
    refusal(404, 'not_found'),
  );
});

test('no more tasks run than the project allows, however they race, and a freed place is taken in order', async () => {
  const project = await executing({ maxParallelTasks: 2 });
  await Promise.all(range(1, 6).map((number) => project.task(`Task ${number}`)));
  const { items } = await admin.must('GET', `${project.route}/tasks`);
  const tasks = items.toSorted((a, b) => a.number - b.number).map(rumo.task);
  const working = async () =>
    (await statuses(tasks)).flatMap((status, index) => (status === 'working' ? [index + 1] : []));
  expect(await working()).toEqual([1, 2]);
  expect(
    [await rumo.claim(), await rumo.claim(), await rumo.claim()].map((run) => run?.task.number),
  ).toEqual([1, 2, undefined]);

  await tasks[0].post('cancel');
  expect(await working()).toEqual([2, 3]);
  await project.set({ maxParallelTasks: 3 });
  expect(await working()).toEqual([2, 3, 4]);
});

test('projects take turns at the engines, and a task says that it waits for one', async () => {
  const [busy, quiet] = [await executing(), await executing()];
  const tasks = [...(await add(busy, ['Busy 1', 'Busy 2', 'Busy 3'])), await quiet.task('Quiet')];
  const claimed = [await rumo.claim(), await rumo.claim(), await rumo.claim()];
  expect(claimed.map(({ task }) => task.title)).toEqual(['Busy 1', 'Quiet', 'Busy 2']);
  const shown = await Promise.all(tasks.map((task) => task.read()));
  expect(shown.map(({ waitsForEngine }) => waitsForEngine)).toEqual([false, false, true, false]);
});

test('a task starts when its dependency is merged, and not when that is only in review', async () => {
  const project = await executing();
  const first = await project.task('First');
  const second = await project.task('Second', { dependsOn: [first.id] });
  await finishNext(rumo);
  expect(await statuses([first, second])).toEqual(['in_review', 'queued']);

  await merge(first);
  expect(await second.status()).toBe('working');
});

test('a merge lands only on the commit it was made from, and not once the task has changed', async () => {
  const task = await (await executing()).task('One');
  await finishNext(rumo);
  const { answer } = await askToMerge(task);
  const merged = { outcome: 'merged', baseCommit: 'a'.repeat(40), commit: 'b'.repeat(40) };

  await (await rumo.claim()).post('result', merged);
  const again = await rumo.claim();
  expect(again.job).toBe('merge');

  await task.send('One more thing');
  expect(
    await again.post('result', { ...merged, baseCommit: again.task.baseCommit }),
  ).toMatchObject(refusal(409, 'stale_run'));
  expect(await answer).toMatchObject({ status: 'working', stage: 'agent' });
  expect(await task.payloads('task.merged')).toEqual([]);
});

test('cancelling a dependency blocks what waits for it, until a person goes on without it', async () => {
  const project = await executing();
  const first = await project.task('First');
  const second = await project.task('Second', { dependsOn: [first.id] });
  await first.post('cancel');
  expect((await second.read()).blocker.code).toBe('dependency_cancelled');
  expect((await second.post('retry')).status).toBe('working');
});

test('a task starts once its cancelled dependency has been retried and merged', async () => {
  const project = await executing();
  const first = await project.task('First');
  const second = await project.task('Second', { dependsOn: [first.id] });
  await first.post('cancel');
  await (await rumo.claim()).post('result', { outcome: 'tidied' });
  await first.post('retry');
  expect(await second.read()).toMatchObject({ status: 'queued', blocker: null });

  await finishNext(rumo);
  await merge(first);
  expect(await second.status()).toBe('working');
  expect(
    [await rumo.claim(), await rumo.claim()].map(({ job, task }) => [job, task.title]),
  ).toContainEqual(['turn', 'Second']);
});

test('Always allow answers every task that waits for that command, and no other', async () => {
  const project = await executing({ maxParallelTasks: 4 });
  const tasks = await add(project, ['Answered', 'Same', 'Another', 'Without a sandbox']);
  for (const [command, cause = 'network'] of [
    ['npm ci'],
    ['npm ci'],
    ['curl'],
    ['npm ci', 'no_sandbox'],
  ]) {
    const request = {
      approvalId: randomUUID(),
      command,
      cause,
      sandboxProblem: null,
      callSeq: null,
    };
    await (await rumo.claim()).write('approval.requested', request);
  }
  await tasks[0].decide({ decision: 'approve', always: true });
  expect(await statuses(tasks)).toEqual([
    'working',
    'working',
    'awaiting_approval',
    'awaiting_approval',
  ]);
  expect((await admin.must('GET', project.route)).allowedCommands).toEqual(['npm ci']);
});

test('activating again wakes a stopped agent, and disturbs neither a working one nor one that failed', async () => {
  const project = await executing();
  const [failed, working, stopped] = await add(project, ['Failed', 'Working', 'Stopped']);
  await fail();
  const run = await rumo.claim();
  await stopped.stop();
  const before = await working.events();

  await project.activate();

  expect(await statuses([failed, working, stopped])).toEqual(['blocked', 'working', 'working']);
  expect(await working.events()).toEqual(before);
  expect((await run.post('heartbeat', {})).status).toBe(204);
});

test('Stop ends the conversation alone, or every agent', async () => {
  const project = await executing({ maxParallelTasks: 1 });
  const tasks = await add(project, ['One', 'Two']);
  const { route } = project.session;
  const idea = await admin.must('POST', `${route}/ideation`, {});

  await admin.must('POST', `${route}/stop`, { taskId: 'none' });
  expect((await project.session.turn(idea)).outcome).toBe('stopped');
  expect(await statuses(tasks)).toEqual(['working', 'queued']);

  expect((await admin.must('POST', `${route}/stop`)).working).toBe(false);
  expect(await statuses(tasks)).toEqual(['blocked', 'blocked']);
});

test('an interrupted agent goes on by itself three times, and then waits for a person', async () => {
  const task = await (await executing()).task('One');
  for (const expected of ['working', 'working', 'working', 'blocked']) {
    await (await rumo.claim()).write('turn.ended', { outcome: 'interrupted' });
    expect(await task.status()).toBe(expected);
  }
});

describe('the breaker', () => {
  test('trips at three blocked tasks in a row, and only a person resets it', async () => {
    const project = await executing({ maxParallelTasks: 1 });
    const tasks = await add(project, ['1', '2', '3', '4']);
    for (const _ of range(1, 3)) await fail();

    await project.activate();
    expect(await tasks[3].status()).toBe('queued');
    expect(await rumo.claim()).toBeNull();
    expect((await admin.must('GET', `${project.route}/execution`)).breakerTripped).toBe(true);
    const reset = { type: 'breaker.reset', payload: {} };
    expect(
      (await rumo.engine.post(`/internal/sessions/${project.session.id}/events`, reset)).status,
    ).toBe(400);

    await admin.must('POST', `${project.route}/execution/reset-breaker`);
    expect(await tasks[3].status()).toBe('working');
  });

  test('counts neither one task three times nor across a task that passed', async () => {
    const project = await executing({ maxParallelTasks: 1 });
    const first = await project.task('1');
    for (const _ of range(1, 2)) {
      await fail();
      await first.post('retry');
    }
    await add(project, ['2', '3', '4']);
    await fail();
    await fail();
    await finishNext(rumo);
    await fail();
    expect(await project.session.types()).not.toContain('breaker.tripped');
  });
});
