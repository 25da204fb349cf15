import { randomUUID } from 'node:crypto';
import type { Actor, BodyOf, Task } from '@rumo/contract';
import { attach } from '../attachments/attach.ts';
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';
import { addTask } from '../tasks/add-task.ts';
import { showTask } from '../tasks/read-tasks.ts';
import { inExecutionSession } from '../sessions/in-execution-session.ts';

export async function createTask(
  outer: Context,
  {
    projectId,
    workstreamId = projectId,
    actor,
    attachmentIds,
    ...fields
  }: BodyOf<'createTask'> & { projectId: string; actor: Actor },
): Promise<Task> {
  const id = randomUUID();
  const dependsOn = [...new Set(fields.dependsOn)];
  await inExecutionSession(outer, projectId, async (ctx, key) => {
    if (
      (await ctx.db.task.count({ where: { projectId, workstreamId, id: { in: dependsOn } } })) <
      dependsOn.length
    ) {
      throw invalidFields([
        {
          field: 'dependsOn',
          message: 'must hold only ids of tasks of this project, in the same workstream',
        },
      ]);
    }
    const attachments = await attach(ctx, key, attachmentIds);
    await addTask(ctx, key, {
      ...fields,
      id,
      workstreamId,
      actor,
      dependsOn,
      brief: '',
      attachments,
    });
  });
  return showTask(outer, { projectId, taskId: id });
}
