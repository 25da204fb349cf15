import { rumo } from '../src/platform/caller.ts';
import { createdTask, evolveTask } from '../src/tasks/task-state.ts';

// Logs for the tests that need no database.

export const person = { kind: 'user', id: 'someone' };

export const event = (type, payload = {}, actor = rumo) => ({ type, payload, actor, taskId: null });

export const withSeqs = (events) => events.map((each, index) => ({ ...each, seq: index + 1 }));

/** A task as it is after these events. */
export function taskAfter(events, { id = 'task', dependsOn = [] } = {}) {
  const created = { ...event('task.created', { title: id, dependsOn }), taskId: id };
  return events.reduce(evolveTask, createdTask('project', created));
}
