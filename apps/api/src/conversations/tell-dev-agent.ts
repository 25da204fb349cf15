import type { Actor, SessionEvent } from '@rumo/contract';
import { attach } from '../attachments/attach.ts';
import { assertSessionTakes } from '../events/assert-session-takes.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';
import { changeTask } from '../tasks/change-tasks.ts';
import type { TaskRequest } from '../tasks/decide-task.ts';
import { commandTask } from '../tasks/record.ts';

/** Gives a task's agent a message, or the answers to its questions. */
export async function tellDevAgent(
  outer: Context,
  key: SessionKey & { taskId: string },
  {
    attachmentIds,
    ...request
  }: Extract<TaskRequest, { type: 'message' | 'answer' }> & {
    actor: Actor;
    attachmentIds?: string[];
  },
): Promise<SessionEvent> {
  const [event] = await changeTask(outer, key, async (ctx, task) => {
    const attachments = await attach(ctx, key, attachmentIds);
    return commandTask(ctx, task, { ...request, ...(attachments && { attachments }) });
  }).catch(async (error: unknown) => {
    // If the session takes no work at all, that is the reason to give.
    if (error instanceof RumoError) await assertSessionTakes(outer, key.sessionId, 'task.started');
    throw error;
  });
  if (!event) throw new Error(`A task took a ${request.type} without an event`);
  return event;
}
