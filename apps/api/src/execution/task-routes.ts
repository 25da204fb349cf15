import type { Actor, Task } from '@rumo/contract';
import { actorOf } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import type { Call, Routes } from '../platform/http/routes.ts';
import { decideApproval, listApprovals } from '../tasks/approvals.ts';
import { chooseTaskConnection } from '../tasks/choose-connection.ts';
import { quoteLines } from '../tasks/quote-lines.ts';
import { getTask, listTasks, showTask } from '../tasks/read-tasks.ts';
import { requestChanges, requestCheck } from '../tasks/review.ts';
import { changeTask } from '../tasks/schedule.ts';
import { cancelTask, retryTask } from '../tasks/steer.ts';
import { getTaskDiff, getTaskPatch } from '../tasks/task-diff.ts';
import type { TaskState } from '../tasks/task-state.ts';
import { createTask } from './create-task.ts';
import { mergeTask } from './merge-task.ts';

type Change = (ctx: Context, task: TaskState, actor: Actor) => Promise<void>;

/** Makes a person's change, and answers with the task as it is once everything that follows has happened. */
function steer(
  { once, caller, params }: Omit<Call<'cancelTask'>, 'body'>,
  change: Change,
): Promise<Task> {
  return once(async (outer) => {
    await changeTask(outer, params, (ctx, task) => change(ctx, task, actorOf(caller)));
    return showTask(outer, params);
  });
}

export const taskRoutes = {
  listTasks: ({ ctx, params, query }) => listTasks(ctx, { ...params, ...query }),
  createTask: ({ once, caller, params, body }) =>
    once((ctx) => createTask(ctx, { ...params, ...body, actor: actorOf(caller) })),
  getTask: ({ ctx, params }) => showTask(ctx, params),
  getTaskDiff: ({ ctx, params }) => getTaskDiff(ctx, params),
  getTaskPatch: ({ ctx, params }) => getTaskPatch(ctx, params),

  chooseTaskConnection: ({ ctx, params, body }) =>
    chooseTaskConnection(ctx, { ...params, ...body }),
  mergeTask: ({ ctx, once, caller, role, params, body, signal }) =>
    mergeTask(ctx, { ...params, body, role, once, actor: actorOf(caller), signal: signal() }),
  async requestChanges(call) {
    const { ctx: outer, params, body } = call;
    // Reading from git has no place inside the transaction.
    const comments = await quoteLines(outer, await getTask(outer, params), body.comments);
    return steer(call, (ctx, task, actor) =>
      requestChanges(ctx, task, actor, { ...body, comments }),
    );
  },
  checkTask: (call) => steer(call, requestCheck),
  retryTask: (call) => steer(call, retryTask),
  cancelTask: (call) => steer(call, cancelTask),

  listApprovals: ({ ctx, params, query }) => listApprovals(ctx, { ...params, ...query }),
  decideApproval: ({ ctx, caller, params, body }) =>
    decideApproval(ctx, { ...params, ...body, actor: actorOf(caller) }),
} satisfies Partial<Routes>;
