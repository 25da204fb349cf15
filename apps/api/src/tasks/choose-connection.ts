import type { Task } from '@rumo/contract';
import { assertConnectionsExist } from '../connections/connection-rows.ts';
import type { Context } from '../platform/context.ts';
import { showTask, type TaskKey } from './read-tasks.ts';

export async function chooseTaskConnection(
  ctx: Context,
  { connectionId, ...key }: TaskKey & { connectionId: string | null },
): Promise<Task> {
  await assertConnectionsExist(ctx, { connectionId });
  await ctx.db.task.updateMany({
    where: { id: key.taskId, projectId: key.projectId },
    data: { connectionId },
  });
  ctx.announce({ type: 'tasks.changed', projectId: key.projectId });
  return showTask(ctx, key);
}
