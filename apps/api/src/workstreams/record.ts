import type { Actor, EventBody } from '@rumo/contract';
import { appendSessionEvent } from '../events/append-session-event.ts';
import type { Context } from '../platform/context.ts';
import type { WorkstreamRow } from '../platform/database/client.ts';
import { lockProject } from '../platform/database/locks.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';
import { letGoOfWorkstream } from '../sessions/hold-ref.ts';
import { unfinished } from '../tasks/read-tasks.ts';
import { decideWorkstream, evolveWorkstream, type WorkstreamCommand } from './decide-workstream.ts';
import { getWorkstreamRow, isDefault, pullRequestOf, type WorkstreamKey } from './rows.ts';

/** A workstream outlives sessions, so its row is what counts. While a session executes, its log tells of each change. */
export async function appendToExecution(
  ctx: Context,
  projectId: string,
  event: EventBody & { actor: Actor },
): Promise<void> {
  const session = await findActiveExecutionSession(ctx, projectId);
  if (session) await appendSessionEvent(ctx, { ...event, sessionId: session.id });
}

/** Reads a workstream and changes it, with its project locked. */
export function changeWorkstream<Result>(
  outer: Context,
  key: WorkstreamKey,
  change: (ctx: Context, row: WorkstreamRow) => Promise<Result>,
): Promise<Result> {
  return outer.transaction(async (ctx) => {
    await lockProject(ctx, key.projectId);
    ctx.announce({ type: 'tasks.changed', projectId: key.projectId });
    return change(ctx, await getWorkstreamRow(ctx, key));
  });
}

/** Decides what a command causes, and records that. Call this inside `changeWorkstream`. */
export async function commandWorkstream(
  ctx: Context,
  row: WorkstreamRow,
  command: WorkstreamCommand,
  actor: Actor,
): Promise<void> {
  const { id, projectId } = row;
  const open = await ctx.db.task.count({ where: { workstreamId: id, status: { in: unfinished } } });
  const before = {
    ...row,
    isDefault: isDefault(row),
    hasUnfinishedTasks: open > 0,
    pullRequest: pullRequestOf(row),
  };
  const events = decideWorkstream(before, command);
  const { status } = events.reduce(evolveWorkstream, before);
  if (status !== row.status) await ctx.db.workstream.update({ where: { id }, data: { status } });
  if (row.status === 'open' && status !== 'open') await letGoOfWorkstream(ctx, row);
  for (const event of events) await appendToExecution(ctx, projectId, { ...event, actor });
}
