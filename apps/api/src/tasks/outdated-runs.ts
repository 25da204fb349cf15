import { type Actor, type EventType, isTurnCause } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { stopTurns } from '../runs/end-turn.ts';
import type { TaskEvent, TaskState } from './task-state.ts';

const asksForCheck: EventType[] = ['task.check_requested', 'task.edited', 'task.restored'];

/**
 * Deleting a run voids its fencing token, so whatever it was doing ends and cannot be written. A request
 * for approval is withdrawn when no run is left to wait for it.
 */
async function dropJobs(ctx: Context, taskId: string, jobs: string[]): Promise<void> {
  await ctx.query(Prisma.sql`
    WITH dropped AS (
      DELETE FROM runs WHERE task_id = ${taskId}::uuid AND job = ANY(${jobs}::text[]) RETURNING turn_id
    )
    UPDATE approvals SET status = 'withdrawn'
    WHERE task_id = ${taskId}::uuid AND status = 'pending'
      AND run_id NOT IN (SELECT turn_id FROM runs WHERE task_id = ${taskId}::uuid EXCEPT SELECT turn_id FROM dropped)`);
}

export async function stopReviewer(
  ctx: Context,
  { id: taskId, sessionId, review }: TaskState,
  actor: Actor,
): Promise<void> {
  if (review) await stopTurns(ctx, { sessionId, taskId, actor, agent: 'reviewer' });
}

/** Ends the runs that the event makes pointless, such as the check of work that the agent is asked to change. */
export async function endOutdatedRuns(
  ctx: Context,
  task: TaskState,
  event: TaskEvent,
): Promise<void> {
  const { id: taskId, sessionId } = task;
  const { type, actor } = event;
  const halts = type === 'task.blocked' || type === 'task.cancelled';
  const movesOn =
    asksForCheck.includes(type) || (isTurnCause(event) && type !== 'task.review_requested');
  if (halts) await stopTurns(ctx, { sessionId, taskId, actor });
  // A person who merges has decided, and need not pay for the rest of an opinion.
  else if (movesOn || type === 'task.merge_requested') await stopReviewer(ctx, task, actor);

  if (halts || movesOn) await dropJobs(ctx, taskId, ['check', 'merge', 'try_tests']);
  else if (type === 'task.submitted') await dropJobs(ctx, taskId, ['check', 'merge']);
}
