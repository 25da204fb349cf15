import { randomUUID } from 'node:crypto';
import { type EventType, isTurnCause, type Job, type SessionEvent } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import { queueRun, queueTurn } from '../runs/queue-turn.ts';
import { tripBreakerIfDue } from './breaker.ts';
import { decideTask, type TaskCommand } from './decide-task.ts';
import { endOutdatedRuns } from './outdated-runs.ts';
import { rememberSetupHosts } from './setup-hosts.ts';
import { evolveTask, type TaskEvent, type TaskState } from './task-state.ts';

// How a task's events are written, and what each does to the queue. Call these with its project and session locked.

const jobAfter: Partial<Record<EventType, Job>> = {
  'task.check_requested': 'check',
  'task.edited': 'check',
  'task.restored': 'check',
  'task.tests_requested': 'try_tests',
  'task.merge_requested': 'merge',
  'task.merged': 'tidy',
  'task.cancelled': 'tidy',
};

/** Appends the event, and queues the turn or the job that it asks for. */
async function appendWithRun(
  ctx: Context,
  { id: taskId, sessionId }: TaskState,
  given: TaskEvent,
): Promise<SessionEvent> {
  const agent = given.type === 'task.review_requested' ? 'reviewer' : 'dev';
  if (isTurnCause(given)) return queueTurn(ctx, { ...given, sessionId, taskId, agent });
  const event = await appendSessionEvent(ctx, { ...given, sessionId, taskId });
  const job = jobAfter[event.type];
  if (job) await queueRun(ctx, { turnId: randomUUID(), job, agent, cause: event });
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
