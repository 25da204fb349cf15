import { z } from 'zod';
import { attachmentIds } from '../attachments.ts';
import { chosenConnection } from '../connections.ts';
import { anyMessageText } from '../events/index.ts';
import { limits } from '../limits.ts';
import { taskText } from '../plans.ts';
import { commitId, id, noFields, pageOf, pageQuery } from '../primitives.ts';
import {
  approval,
  approvalDecision,
  approvalStatus,
  commitMessage,
  conversationApproval,
  lineComment,
  task,
  taskDiff,
  taskStatus,
} from '../tasks.ts';
import { defineEndpoints, projectPath, sessionPath, taskPath } from './endpoint.ts';

const reads = { method: 'GET', access: 'viewer' } as const;
const changesTask = {
  method: 'POST',
  access: 'developer',
  response: task,
  idempotent: true,
} as const;

export const taskEndpoints = defineEndpoints({
  listTasks: {
    ...reads,
    path: `${projectPath}/tasks`,
    summary: "List a project's tasks",
    query: pageQuery.extend({
      sessionId: id.optional(),
      workstreamId: id.optional(),
      status: taskStatus.optional(),
    }),
    response: pageOf(task),
  },
  createTask: {
    ...changesTask,
    path: `${projectPath}/tasks`,
    summary: 'Add a task to the execution session; it starts when its dependencies are merged',
    body: taskText.extend({
      dependsOn: z.array(id).max(limits.tasksPerPlan).default([]),
      connectionId: id.nullish(),
      workstreamId: id.optional(),
      attachmentIds,
    }),
    creates: true,
  },
  getTask: { ...reads, path: taskPath, summary: 'Get a task', response: task },
  getTaskDiff: {
    ...reads,
    path: `${taskPath}/diff`,
    summary: "Get a task's change by file or, with `since`, what it has changed since that commit",
    query: z.object({ since: commitId.optional() }),
    response: taskDiff,
  },
  getTaskPatch: {
    ...reads,
    path: `${taskPath}/patch`,
    summary: "Download a task's whole change, for `git apply`",
    downloads: ['text/x-diff'],
  },
  chooseTaskConnection: {
    method: 'PUT',
    path: `${taskPath}/connection`,
    summary: "Choose the connection for a task's agent, from its next turn on",
    access: 'developer',
    body: chosenConnection,
    response: task,
  },
  mergeTask: {
    ...changesTask,
    path: `${taskPath}/merge`,
    summary:
      'Merge a task that is in review, if it still is at `commit`; waits a while for the outcome',
    body: z.strictObject({
      commit: commitId.optional(),
      /** For a maintainer: merges a task whose check fails on its base too. */
      pastFailingCheck: z.boolean().optional(),
      message: commitMessage.optional(),
    }),
  },
  revertTask: {
    method: 'POST',
    path: `${taskPath}/revert`,
    summary:
      'Take a merged task back out of its workstream; it is then cancelled, and can be retried',
    access: 'developer',
    body: noFields,
    response: task,
  },
  checkTask: {
    ...changesTask,
    path: `${taskPath}/check`,
    summary: 'Run the check again on a task whose agent has finished, though nothing has changed',
    body: noFields,
  },
  requestChanges: {
    ...changesTask,
    path: `${taskPath}/request-changes`,
    summary: 'Send a task that is in review or blocked back to its agent',
    body: z
      .strictObject({
        text: anyMessageText.trim().default(''),
        attachmentIds,
        comments: z
          .array(
            lineComment.refine(({ line, startLine = line }) => startLine <= line, {
              path: ['startLine'],
              error: 'must not come after line',
            }),
          )
          .max(limits.commentsPerReview)
          .default([]),
      })
      .refine(({ text, comments }) => text !== '' || comments.length > 0, {
        path: ['text'],
        error: 'must say what to change, unless there are comments',
      }),
  },
  retryTask: {
    ...changesTask,
    path: `${taskPath}/retry`,
    summary: 'Have the agent go on with a task that is blocked or cancelled',
    body: noFields,
  },
  cancelTask: {
    ...changesTask,
    path: `${taskPath}/cancel`,
    summary: 'Cancel a task, keeping what its agent has written',
    body: noFields,
  },
  listApprovals: {
    ...reads,
    path: `${projectPath}/approvals`,
    summary: 'List the commands that wait for approval, or those with another `status`',
    query: pageQuery.extend({ status: approvalStatus.default('pending') }),
    response: pageOf(approval),
  },
  decideApproval: {
    method: 'POST',
    path: `${projectPath}/approvals/:approvalId`,
    summary: 'Approve or deny a command',
    access: 'developer',
    body: approvalDecision.refine(({ decision, always }) => decision === 'approve' || !always, {
      path: ['always'],
      error: 'must go with "approve"',
    }),
    response: approval,
  },
  listConversationApprovals: {
    ...reads,
    path: `${sessionPath}/approvals`,
    summary:
      "List the calls of a session's conversation that wait for approval, or those with another `status`",
    query: pageQuery.extend({ status: approvalStatus.default('pending') }),
    response: pageOf(conversationApproval),
  },
  decideConversationApproval: {
    method: 'POST',
    path: `${sessionPath}/approvals/:approvalId`,
    summary: "Approve or deny a call of a session's conversation",
    access: 'developer',
    body: approvalDecision.omit({ always: true }),
    response: conversationApproval,
  },
});
