import { isAtWork, type Task } from '@rumo/contract';
import { attach } from '../attachments/attach.ts';
import { actorOf } from '../platform/caller.ts';
import type { Call, Routes } from '../platform/http/routes.ts';
import { assertTakesTasks } from './assert-takes-tasks.ts';
import {
  decideConversationApproval,
  listConversationApprovals,
} from '../runs/conversation-approvals.ts';
import { decideApproval, listApprovals } from './approvals.ts';
import { changeTask } from './change-tasks.ts';
import { listCheckpoints } from './checkpoints.ts';
import { chooseTaskConnection } from './choose-connection.ts';
import type { TaskRequest } from './decide-task.ts';
import { mergeTask } from './merge-task.ts';
import { quoteLines } from './quote-lines.ts';
import { getTask, listTasks, showTask } from './read-tasks.ts';
import { commandTask } from './record.ts';
import { changeOf, getTaskDiff, getTaskPatch } from './task-diff.ts';
import { prepareEdit, prepareRestore } from './work-by-hand.ts';

/** Makes a person's change, and answers with the task as it is once everything that follows has happened. */
function steer(
  { once, caller, params }: Omit<Call<'cancelTask'>, 'body'>,
  request: TaskRequest | null,
  attachmentIds?: string[],
): Promise<Task> {
  return once(async (outer) => {
    await changeTask(outer, params, async (ctx, task) => {
      const isReviewed =
        request?.type === 'review' &&
        (await ctx.db.run.count({ where: { taskId: task.id, agent: 'reviewer' } })) > 0;
      if (request === null || isReviewed) return;
      if (request.type === 'retry') await assertTakesTasks(ctx, task);
      if (request.type === 'request_changes')
        request.review.attachments = await attach(ctx, task, attachmentIds);
      await commandTask(ctx, task, { ...request, actor: actorOf(caller) });
    });
    return showTask(outer, params);
  });
}

/** Creating a task needs `execution`, and shipping or reverting one needs `workstreams`, so those routes are there. */
export const taskRoutes = {
  listTasks: ({ ctx, params, query }) => listTasks(ctx, { ...params, ...query }),
  getTask: ({ ctx, params }) => showTask(ctx, params),
  getTaskDiff: ({ ctx, params, query }) => getTaskDiff(ctx, { ...params, ...query }),
  async listCheckpoints({ ctx, params }) {
    const task = await getTask(ctx, params);
    const current = isAtWork(task) ? null : await changeOf(ctx, task);
    return { items: await listCheckpoints(ctx, task.id, current), nextCursor: null };
  },
  getTaskPatch: ({ ctx, params }) => getTaskPatch(ctx, params),

  chooseTaskConnection: ({ ctx, params, body }) =>
    chooseTaskConnection(ctx, { ...params, ...body }),
  mergeTask: ({ ctx, once, caller, role, params, body, signal }) =>
    mergeTask(ctx, { ...params, body, role, once, actor: actorOf(caller), signal: signal() }),
  async requestChanges(call) {
    const { ctx: outer, params, body } = call;
    // Reading from git has no place inside the transaction.
    const comments = await quoteLines(outer, await getTask(outer, params), body.comments);
    return steer(
      call,
      { type: 'request_changes', review: { text: body.text, comments } },
      body.attachmentIds,
    );
  },
  async editTaskFile(call) {
    const { ctx, caller, params, body } = call;
    return steer(call, await prepareEdit(ctx, await getTask(ctx, params), caller, body));
  },
  async restoreTask(call) {
    const { ctx, caller, params, body } = call;
    return steer(call, await prepareRestore(ctx, await getTask(ctx, params), caller, body.commit));
  },
  reviewTask: (call) => steer(call, { type: 'review' }),
  checkTask: (call) => steer(call, { type: 'check' }),
  retryTask: (call) => steer(call, { type: 'retry' }),
  cancelTask: (call) => steer(call, { type: 'cancel' }),

  listApprovals: ({ ctx, params, query }) => listApprovals(ctx, { ...params, ...query }),
  decideApproval: ({ ctx, caller, params, body }) =>
    decideApproval(ctx, { ...params, ...body, actor: actorOf(caller) }),
  listConversationApprovals: ({ ctx, params, query }) =>
    listConversationApprovals(ctx, params.sessionId, query),
  decideConversationApproval: ({ ctx, caller, params, body }) =>
    decideConversationApproval(ctx, { ...params, actor: actorOf(caller) }, body),
} satisfies Partial<Routes>;
