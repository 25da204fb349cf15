import { assertSessionTakes } from '../events/assert-session-takes.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { getLeasedRun, type Lease, type LeasedRun } from '../runs/leases.ts';
import type { TaskKey } from './read-tasks.ts';

export async function getTaskRun(ctx: Context, lease: Lease): Promise<LeasedRun & TaskKey> {
  const run = await getLeasedRun(ctx, lease);
  if (run.taskId !== null) return { ...run, taskId: run.taskId };
  await assertSessionTakes(ctx, lease.sessionId, 'task.started');
  throw new RumoError('invalid_request', "Only a task's run may do this.");
}
