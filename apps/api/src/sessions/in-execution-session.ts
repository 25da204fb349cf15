import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { lockProject } from '../platform/database/locks.ts';
import { RumoError } from '../platform/errors.ts';
import { findActiveExecutionSession } from './execution-session.ts';
import { changeTasks } from '../tasks/change-tasks.ts';

/** Changes the tasks of the project's execution session, which must exist. */
export function inExecutionSession<Result>(
  outer: Context,
  projectId: string,
  change: (ctx: Context, key: SessionKey) => Promise<Result>,
): Promise<Result> {
  return outer.transaction(async (ctx) => {
    await lockProject(ctx, projectId);
    const session = await findActiveExecutionSession(ctx, projectId);
    if (!session) {
      throw new RumoError(
        'no_execution_session',
        'This project has no execution session. Accept a plan, or activate execution in a creative session.',
      );
    }
    const key = { projectId, sessionId: session.id };
    return changeTasks(ctx, key, () => change(ctx, key));
  });
}
