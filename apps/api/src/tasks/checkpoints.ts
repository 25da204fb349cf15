import type { Checkpoint, EventType, SessionEvent } from '@rumo/contract';
import type { Change } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { listTaskEvents } from './task-events.ts';

const checkpointEvents: EventType[] = [
  'task.prepared',
  'task.committed',
  'task.edited',
  'task.restored',
  'task.changes_requested',
  'turn.started',
  'turn.ended',
];

/**
 * A task's checkpoints, newest first. A turn that ends without a check, as a stopped one does, records no
 * commit. Its files are what the next turn or edit starts from, or else they are `current`.
 */
export function foldCheckpoints(events: SessionEvent[], current: Change | null): Checkpoint[] {
  const found: Checkpoint[] = [];
  const conflicted = new Set<string>();
  let baseCommit: string | undefined;
  let turnEnd: SessionEvent | undefined;

  function add(
    { seq, createdAt }: SessionEvent,
    commit: string,
    more: Partial<Checkpoint> = {},
  ): void {
    const isKnown =
      commit === baseCommit ||
      conflicted.has(commit) ||
      found.some((each) => each.commit === commit);
    if (baseCommit && !isKnown)
      found.push({
        commit,
        baseCommit,
        seq,
        createdAt,
        cause: 'turn',
        path: null,
        restoredFrom: null,
        reviewedBy: [],
        ...more,
      });
  }

  for (const event of events) {
    const { type, payload, actor } = event;
    const isEdit = type === 'task.edited';
    if (type === 'turn.ended') turnEnd = event;
    else if (type === 'task.prepared') ({ baseCommit } = payload);
    else if (type === 'task.changes_requested') found.at(-1)?.reviewedBy.push(actor.id);
    else if (type === 'turn.started' && turnEnd) add(turnEnd, payload.commit);
    else if (type === 'task.committed') {
      ({ baseCommit } = payload);
      if (payload.conflicts.length > 0) conflicted.add(payload.commit);
      add(event, payload.commit);
    } else if (isEdit || type === 'task.restored') {
      if (turnEnd) add(turnEnd, payload.from);
      ({ baseCommit } = payload);
      add(
        event,
        payload.commit,
        isEdit
          ? { cause: 'edit', path: payload.path }
          : { cause: 'restore', restoredFrom: payload.checkpoint },
      );
    }
  }
  if (current && turnEnd) add(turnEnd, current.commit, { baseCommit: current.baseCommit });
  return found.toReversed();
}

/** `current` is the task's change, unless its agent is in the middle of it. */
export async function listCheckpoints(
  ctx: Context,
  taskId: string,
  current: Change | null,
): Promise<Checkpoint[]> {
  return foldCheckpoints(await listTaskEvents(ctx, taskId, checkpointEvents), current);
}
