import type { Actor } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { inExecutionSession } from '../sessions/in-execution-session.ts';
import { findTasks, unfinished } from '../tasks/read-tasks.ts';
import { commandTask } from '../tasks/record.ts';
import { changeWorkstream, commandWorkstream } from './record.ts';
import type { WorkstreamKey } from './rows.ts';

/** Its tip, its branch and its tasks' branches all stay, and so does its pull request on the forge. */
export function abandonWorkstream(outer: Context, key: WorkstreamKey, actor: Actor): Promise<void> {
  return changeWorkstream(outer, key, async (ctx, row) => {
    await commandWorkstream(ctx, row, { type: 'abandon' }, actor);
    const tasks = await findTasks(ctx, { workstreamId: row.id, statuses: unfinished });
    if (tasks.length === 0) return;
    await inExecutionSession(ctx, key.projectId, async () => {
      for (const task of tasks) await commandTask(ctx, task, { type: 'cancel', actor });
    });
  });
}

export function reopenWorkstream(outer: Context, key: WorkstreamKey, actor: Actor): Promise<void> {
  return changeWorkstream(outer, key, (ctx, row) =>
    commandWorkstream(ctx, row, { type: 'reopen' }, actor),
  );
}
