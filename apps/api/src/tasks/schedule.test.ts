import { expect, test } from 'vitest';
import { event, person, taskAfter } from '../../test/events.ts';
import { schedule } from './schedule.ts';
import { evolveTask } from './task-state.ts';

const started = event('task.started');
const waitedInVain = event('task.blocked', { code: 'dependency_cancelled', detail: '' });

const task = (id, ...events) => taskAfter(events, { id });
const needsA = (...events) => taskAfter(events, { id: 'b', dependsOn: ['a'] });

/** The status of each task, once what the scheduler decides has happened. */
function statusesAfter(tasks, settings = {}) {
  const board = {
    tasks,
    dependencies: [],
    maxParallelTasks: 2,
    breakerTripped: false,
    ...settings,
  };
  const decided = new Map(schedule(board).map((each) => [each.task, each.events]));
  return tasks.map((each) => (decided.get(each) ?? []).reduce(evolveTask, each).status);
}

test('tasks start in their order, as many as may run at once', () => {
  expect(statusesAfter([task('a'), task('b'), task('c')])).toEqual([
    'working',
    'working',
    'queued',
  ]);
});

test.each([
  ['a task at work takes up room', [started], 'queued'],
  [
    'a task that waits for approval takes up room',
    [started, event('approval.requested')],
    'queued',
  ],
  ['a task in review leaves its room to the next', [started, event('task.submitted')], 'working'],
  [
    'a task that is being merged leaves its room to the next',
    [started, event('task.merge_requested')],
    'working',
  ],
  [
    'a blocked task leaves its room to the next',
    [started, event('task.blocked', { code: 'stopped' })],
    'working',
  ],
])('%s', (_, events, status) => {
  expect(statusesAfter([task('a', ...events), task('b')], { maxParallelTasks: 1 })[1]).toBe(status);
});

test('nothing starts while the breaker is tripped', () => {
  expect(statusesAfter([task('a')], { breakerTripped: true })).toEqual(['queued']);
});

test('a task that waits for another does not hold up those behind it', () => {
  const settings = { maxParallelTasks: 1, dependencies: [{ id: 'a', status: 'in_review' }] };
  expect(statusesAfter([needsA(), task('c')], settings)).toEqual(['queued', 'working']);
});

test.each([
  ['a queued task starts once its dependency is merged', [], 'merged', 'working'],
  ['a queued task is blocked when its dependency is cancelled', [], 'cancelled', 'blocked'],
  ['it waits again when the dependency is retried', [waitedInVain], 'working', 'queued'],
  ['it starts if the dependency has been merged since', [waitedInVain], 'merged', 'working'],
  [
    'it goes on without the dependency if a person retries it',
    [waitedInVain, event('task.retried', {}, person)],
    'cancelled',
    'working',
  ],
  [
    'a task that a person stopped stays stopped',
    [event('task.blocked', { code: 'stopped' })],
    'merged',
    'blocked',
  ],
])('%s', (_, events, dependency, status) => {
  const dependencies = [{ id: 'a', status: dependency }];
  expect(statusesAfter([needsA(...events)], { dependencies })).toEqual([status]);
});

test('a task is blocked once for a dependency, however long that stays cancelled', () => {
  const dependencies = [{ id: 'a', status: 'cancelled' }];
  expect(
    schedule({ tasks: [needsA(waitedInVain)], dependencies, maxParallelTasks: 1 }),
  ).toMatchObject([{ events: [] }]);
});
