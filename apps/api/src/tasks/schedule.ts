import { rumo } from '../platform/caller.ts';
import { holdsPlace, type TaskEvent, type TaskState } from './task-state.ts';

export interface Board {
  /** A session's tasks that wait or are at work, in their order. */
  tasks: TaskState[];
  /** The tasks that those depend on. */
  dependencies: { id: string; status: string }[];
  maxParallelTasks: number;
  breakerTripped: boolean;
}

function isWaiting({ status, blocker }: TaskState): boolean {
  return status === 'queued' || blocker?.code === 'dependency_cancelled';
}

/** The statuses of the dependencies that a task still waits for. */
function awaitedBy({ dependsOn, skipsCancelled }: TaskState, { dependencies }: Board): string[] {
  const settled: string[] = skipsCancelled ? ['merged', 'cancelled'] : ['merged'];
  return dependencies
    .filter(({ id, status }) => dependsOn.includes(id) && !settled.includes(status))
    .map(({ status }) => status);
}

/**
 * What happens next to the tasks that wait. One starts when its dependencies are merged and fewer than
 * `maxParallelTasks` are at work. It is blocked for as long as a dependency is cancelled.
 */
export function schedule(board: Board): { task: TaskState; events: TaskEvent[] }[] {
  const { tasks, maxParallelTasks, breakerTripped } = board;
  let places = breakerTripped ? 0 : maxParallelTasks - tasks.filter(holdsPlace).length;

  function eventsFor(task: TaskState): TaskEvent[] {
    const awaited = awaitedBy(task, board);
    if (awaited.includes('cancelled')) {
      const payload = { code: 'dependency_cancelled', detail: '' } as const;
      return task.blocker ? [] : [{ actor: rumo, type: 'task.blocked', payload }];
    }
    const events: TaskEvent[] = [];
    if (task.blocker)
      events.push({ actor: rumo, type: 'task.retried', payload: { after: task.blocker } });
    if (awaited.length === 0 && places > 0) {
      places -= 1;
      events.push({ actor: rumo, type: 'task.started', payload: {} });
    }
    return events;
  }

  return tasks.filter(isWaiting).map((task) => ({ task, events: eventsFor(task) }));
}
