import { z } from 'zod';
import { delivery } from '../deliveries.ts';
import { pendingWork } from '../execution.ts';
import { limits } from '../limits.ts';
import { titleText } from '../plans.ts';
import { commitId, noFields, pageOf, pageQuery } from '../primitives.ts';
import { commitMessage, taskDiff } from '../tasks.ts';
import { pastedText } from '../text.ts';
import { workstream, workstreamStatus } from '../workstreams.ts';
import { defineEndpoints, projectPath, taskPath, workstreamPath } from './endpoint.ts';

const branchName = pastedText(limits.branchCharacters);
const reads = { method: 'GET', access: 'viewer' } as const;
const changesStatus = {
  method: 'POST',
  access: 'developer',
  body: noFields,
  response: workstream,
} as const;

export const workstreamEndpoints = defineEndpoints({
  listWorkstreams: {
    ...reads,
    path: `${projectPath}/workstreams`,
    summary: "List a project's workstreams",
    query: pageQuery.extend({ status: workstreamStatus.optional() }),
    response: pageOf(workstream),
  },
  createWorkstream: {
    method: 'POST',
    path: `${projectPath}/workstreams`,
    summary: "Open a workstream, by default on the project's base branch",
    access: 'developer',
    body: z.strictObject({ title: titleText, baseBranch: branchName.optional() }),
    response: workstream,
    creates: true,
    idempotent: true,
  },
  getWorkstream: {
    ...reads,
    path: workstreamPath,
    summary: 'Get a workstream',
    response: workstream,
  },
  updateWorkstream: {
    method: 'PATCH',
    path: workstreamPath,
    summary:
      "Change a workstream's title or, until it is delivered, its branch and its base branch",
    access: 'developer',
    body: z
      .strictObject({ title: titleText, baseBranch: branchName, branch: branchName })
      .partial(),
    response: workstream,
  },

  getWorkstreamDiff: {
    ...reads,
    path: `${workstreamPath}/diff`,
    summary: "Get a workstream's merged work, by file",
    response: taskDiff,
  },
  getWorkstreamPending: {
    ...reads,
    path: `${workstreamPath}/pending`,
    summary: "List a workstream's merged work that its base branch, freshly fetched, has not had",
    response: pendingWork,
  },
  getWorkstreamPatch: {
    ...reads,
    path: `${workstreamPath}/patch`,
    summary: "Download a workstream's merged work, for `git apply`",
    downloads: ['text/x-diff'],
  },
  deliverWorkstream: {
    method: 'POST',
    path: `${workstreamPath}/deliver`,
    summary:
      "Push a workstream's merged work, after checking it unless it is the default one; with nothing new, get the last delivery",
    access: 'maintainer',
    body: noFields,
    response: delivery,
  },
  shipTask: {
    method: 'POST',
    path: `${taskPath}/ship`,
    summary:
      'Merge a task, deliver its workstream and, where the project has a forge, open or update the pull request',
    access: 'maintainer',
    body: z.strictObject({ commit: commitId, message: commitMessage }).partial(),
    response: workstream,
  },
  abandonWorkstream: {
    ...changesStatus,
    path: `${workstreamPath}/abandon`,
    summary: 'Give a workstream up, and cancel its unfinished tasks; all its work is kept',
  },
  reopenWorkstream: {
    ...changesStatus,
    path: `${workstreamPath}/reopen`,
    summary: 'Open a workstream that was abandoned again',
  },
});
