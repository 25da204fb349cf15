import { randomUUID } from 'node:crypto';
import { type EventType, isTurnCause, type Job, type SessionEvent } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { stopTurns } from '../runs/end-turn.ts';
import { queueRun, queueTurn } from '../runs/queue-turn.ts';
import { tripBreakerIfDue } from './breaker.ts';
import { decideTask, type TaskCommand } from './decide-task.ts';
import { rememberSetupHosts } from './setup-hosts.ts';
import { evolveTask, type TaskEvent, type TaskState } from './task-state.ts';

// How a task's events are written, and what each does to the queue. Call these with its project and session locked.

const jobAfter: Partial<Record<EventType, Job>> = {
  'task.check_requested': 'check',
  'task.merge_requested': 'merge',
  'task.merged': 'tidy',
  'task.cancelled': 'tidy',
};

/**
 * Deleting a run voids its fencing token, so whatever it was doing ends and cannot be written. A request
 * for approval is withdrawn when no run is left to wait for it.
 */
async function dropJobs(ctx: Context, taskId: string): Promise<void> {
  await ctx.query(Prisma.sql`
    WITH dropped AS (
      DELETE FROM runs WHERE task_id = ${taskId}::uuid AND job IN ('check', 'merge') RETURNING turn_id
    )
    UPDATE approvals SET status = 'withdrawn'
    WHERE task_id = ${taskId}::uuid AND status = 'pending'
      AND run_id NOT IN (SELECT turn_id FROM runs WHERE task_id = ${taskId}::uuid EXCEPT SELECT turn_id FROM dropped)`);
}

/** Ends the runs that the event makes pointless, such as the check of work that the agent is asked to change. */
async function endOutdatedRuns(
  ctx: Context,
  { id: taskId, sessionId }: TaskState,
  event: TaskEvent,
): Promise<void> {
  const halts = event.type === 'task.blocked' || event.type === 'task.cancelled';
  if (halts) await stopTurns(ctx, { sessionId, taskId, actor: event.actor });
  if (halts || event.type === 'task.submitted' || isTurnCause(event)) await dropJobs(ctx, taskId);
}

/** Appends the event, and queues the turn or the job that it asks for. */
async function appendWithRun(
  ctx: Context,
  { id: taskId, sessionId }: TaskState,
  given: TaskEvent,
): Promise<SessionEvent> {
  if (isTurnCause(given)) return queueTurn(ctx, { ...given, sessionId, taskId, agent: 'dev' });
  const event = await appendSessionEvent(ctx, { ...given, sessionId, taskId });
  const job = jobAfter[event.type];
  if (job) await queueRun(ctx, { turnId: randomUUID(), job, agent: 'dev', cause: event });
  return event;
}

/** Appends one of a task's events, and gives the task as it is after. */
export async function recordTaskEvent(
  ctx: Context,
  before: TaskState,
  given: TaskEvent & { turnId?: string },
): Promise<{ task: TaskState; event: SessionEvent }> {
  await endOutdatedRuns(ctx, before, given);
  const event = await appendWithRun(ctx, before, given);
  const task = evolveTask(before, event);
  if (task.status !== before.status)
    await ctx.db.$executeRaw`UPDATE tasks SET status = ${task.status} WHERE id = ${task.id}::uuid`;
  if (event.type === 'command.ended') await rememberSetupHosts(ctx, task.projectId, event.payload);
  if (event.type === 'task.blocked') await tripBreakerIfDue(ctx, task.sessionId);
  ctx.announce({ type: 'tasks.changed', projectId: task.projectId });
  return { task, event };
}

export async function recordTaskEvents(
  ctx: Context,
  before: TaskState,
  decided: TaskEvent[],
): Promise<SessionEvent[]> {
  const events: SessionEvent[] = [];
  let task = before;
  for (const each of decided) {
    const recorded = await recordTaskEvent(ctx, task, each);
    events.push(recorded.event);
    task = recorded.task;
  }
  return events;
}

/** Decides what a command causes, and records that. */
export function commandTask(
  ctx: Context,
  task: TaskState,
  command: TaskCommand,
): Promise<SessionEvent[]> {
  return recordTaskEvents(ctx, task, decideTask(task, command));
}
