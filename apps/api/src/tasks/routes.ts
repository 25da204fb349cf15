import type { Task } from '@rumo/contract';
import { actorOf } from '../platform/caller.ts';
import type { Call, Routes } from '../platform/http/routes.ts';
import { assertTakesTasks } from './assert-takes-tasks.ts';
import { decideApproval, listApprovals } from './approvals.ts';
import { changeTask } from './change-tasks.ts';
import { chooseTaskConnection } from './choose-connection.ts';
import type { TaskRequest } from './decide-task.ts';
import { mergeTask } from './merge-task.ts';
import { quoteLines } from './quote-lines.ts';
import { getTask, listTasks, showTask } from './read-tasks.ts';
import { commandTask } from './record.ts';
import { getTaskDiff, getTaskPatch } from './task-diff.ts';

/** Makes a person's change, and answers with the task as it is once everything that follows has happened. */
function steer(
  { once, caller, params }: Omit<Call<'cancelTask'>, 'body'>,
  request: TaskRequest,
): Promise<Task> {
  return once(async (outer) => {
    await changeTask(outer, params, async (ctx, task) => {
      if (request.type === 'retry') await assertTakesTasks(ctx, task);
      await commandTask(ctx, task, { ...request, actor: actorOf(caller) });
    });
    return showTask(outer, params);
  });
}

/** Creating a task needs `execution`, and shipping or reverting one needs `workstreams`, so those routes are there. */
export const taskRoutes = {
  listTasks: ({ ctx, params, query }) => listTasks(ctx, { ...params, ...query }),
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
    return steer(call, { type: 'request_changes', review: { ...body, comments } });
  },
  checkTask: (call) => steer(call, { type: 'check' }),
  retryTask: (call) => steer(call, { type: 'retry' }),
  cancelTask: (call) => steer(call, { type: 'cancel' }),

  listApprovals: ({ ctx, params, query }) => listApprovals(ctx, { ...params, ...query }),
  decideApproval: ({ ctx, caller, params, body }) =>
    decideApproval(ctx, { ...params, ...body, actor: actorOf(caller) }),
} satisfies Partial<Routes>;
