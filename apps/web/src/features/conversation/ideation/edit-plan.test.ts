import { expect, test } from 'vitest';
import { dropTask, moveTask, possibleDependencies, writeOutEdits } from './edit-plan.ts';

const [a, b, c, d] = [['a'], ['b', 'a'], ['c', 'b'], ['d']].map(([key, ...dependsOn]) => ({
  key,
  dependsOn,
}));
const plan = { tasks: [a, b, c, d] };

test('a task moves by one place, and no further than the ends', () => {
  expect(moveTask(plan, b, 1).tasks).toEqual([a, c, b, d]);
  expect(moveTask(plan, a, -1)).toEqual(plan);
  expect(moveTask(plan, d, 1)).toEqual(plan);
});

test('dropping a task hands its dependencies to those that waited for it', () => {
  expect(dropTask(plan, b).tasks).toEqual([a, { key: 'c', dependsOn: ['a'] }, d]);
});

test('no dependency is offered that would make a cycle', () => {
  expect(possibleDependencies(plan, a)).toEqual([d]);
  expect(possibleDependencies(plan, c)).toEqual([a, b, d]);
});

const task = { key: 'a', title: 'Dim', description: '', acceptanceCriteria: [], dependsOn: [] };
const proposed = { title: 'Night', brief: '', tasks: [task] };

test.each([
  [{ type: 'task', task }, ''],
  [{ type: 'task', task: { ...task, description: 'To half' } }, 'Night\n\na: Dim\nTo half'],
  [{ type: 'brief', title: 'Dusk', brief: 'Soft' }, 'Dusk\n\nSoft\n\na: Dim'],
  [{ type: 'revise', wish: 'Darker' }, 'Darker'],
])('what was typed into an open dialog counts among the edits: %j', (dialog, written) => {
  expect(writeOutEdits(proposed, proposed, dialog)).toBe(written);
});
