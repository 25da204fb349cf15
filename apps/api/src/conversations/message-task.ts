import type { Actor, SessionEvent } from '@rumo/contract';
import { assertSessionTakes } from '../events/assert-session-takes.ts';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { askDev } from '../tasks/record.ts';
import { changeTask } from '../tasks/schedule.ts';
import { assertUnfinished } from '../tasks/steer.ts';

export async function messageTask(
  outer: Context,
  { actor, text, ...key }: SessionKey & { taskId: string; actor: Actor; text: string },
): Promise<SessionEvent> {
  await assertSessionTakes(outer, key.sessionId, 'task.started');
  return changeTask(outer, key, (ctx, task) => {
    assertUnfinished(task);
    return askDev(ctx, task, { actor, type: 'message.sent', payload: { text } });
  });
}
