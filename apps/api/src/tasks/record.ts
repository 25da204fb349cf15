import { randomUUID } from 'node:crypto';
import type { Actor, EventBody, Job, SessionEvent } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import { stopTurns } from '../runs/end-turn.ts';
import { queueRun, queueTurn, type TurnCause } from '../runs/queue-turn.ts';
import { rememberSetupHosts } from './setup-hosts.ts';
import { evolveTask, type TaskState } from './task-state.ts';

// How a task's events are written. Call these with its project and session locked.

async function project(ctx: Context, before: TaskState, event: SessionEvent): Promise<TaskState> {
  const task = evolveTask(before, event);
  if (task.status !== before.status)
    await ctx.db.task.update({ where: { id: task.id }, data: { status: task.status } });
  if (event.type === 'command.ended') await rememberSetupHosts(ctx, task.projectId, event.payload);
  ctx.announce({ type: 'tasks.changed', projectId: task.projectId });
  return task;
}

/** Appends one of a task's events, and gives the task as it is after. */
export async function recordTaskEvent(
  ctx: Context,
  task: TaskState,
  body: EventBody & { actor: Actor; turnId?: string },
): Promise<{ task: TaskState; event: SessionEvent }> {
  const event = await appendSessionEvent(ctx, {
    ...body,
    sessionId: task.sessionId,
    taskId: task.id,
  });
  return { task: await project(ctx, task, event), event };
}

/** The same, for an event that asks for a job, which is queued with it. */
export async function queueJob(
  ctx: Context,
  task: TaskState,
  job: Exclude<Job, 'turn'>,
  body: EventBody & { actor: Actor },
): Promise<void> {
  const { event } = await recordTaskEvent(ctx, task, body);
  await queueRun(ctx, { turnId: randomUUID(), job, agent: 'dev', cause: event });
}

/** Deleting a run voids its fencing token, so whatever it was doing ends and cannot be written. */
export async function dropJobs(ctx: Context, { id: taskId }: TaskState): Promise<void> {
  await ctx.db.run.deleteMany({ where: { taskId, job: { in: ['check', 'merge'] } } });
  const runs = await ctx.db.run.findMany({ where: { taskId } });
  await ctx.db.approval.updateMany({
    where: { taskId, status: 'pending', runId: { notIn: runs.map(({ turnId }) => turnId) } },
    data: { status: 'withdrawn' },
  });
}

/** The same, for an event that asks for a turn of its agent. A check or merge of its earlier work is given up. */
export async function askDev(
  ctx: Context,
  task: TaskState,
  cause: TurnCause & { actor: Actor },
): Promise<SessionEvent> {
  await dropJobs(ctx, task);
  const event = await queueTurn(ctx, {
    ...cause,
    sessionId: task.sessionId,
    taskId: task.id,
    agent: 'dev',
  });
  await project(ctx, task, event);
  return event;
}

/** Ends everything that runs or waits for the task. */
export async function haltTask(ctx: Context, task: TaskState, actor: Actor): Promise<void> {
  await stopTurns(ctx, { sessionId: task.sessionId, taskId: task.id, actor });
  await dropJobs(ctx, task);
}
