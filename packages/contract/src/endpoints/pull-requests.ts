import { z } from 'zod';
import { forge, forgeType, pullRequest } from '../forges.ts';
import { limits } from '../limits.ts';
import { titleText } from '../plans.ts';
import { noFields } from '../primitives.ts';
import { task } from '../tasks.ts';
import { pastedText, textUpTo } from '../text.ts';
import { defineEndpoints, projectPath, workstreamPath } from './endpoint.ts';

export const pullRequestEndpoints = defineEndpoints({
  setForge: {
    method: 'PUT',
    path: `${projectPath}/forge`,
    summary: "Connect a project to its forge; what is not given comes from the source's URL",
    access: 'maintainer',
    body: z.strictObject({
      type: forgeType,
      token: pastedText(limits.pathCharacters),
      apiUrl: pastedText(limits.pathCharacters).optional(),
      repository: pastedText(limits.pathCharacters).optional(),
    }),
    response: forge,
  },
  removeForge: {
    method: 'DELETE',
    path: `${projectPath}/forge`,
    summary: "Forget a project's forge and its token",
    access: 'maintainer',
  },
  draftPullRequest: {
    method: 'GET',
    path: `${workstreamPath}/pull-request/draft`,
    summary: "Get the title and the body that Rumo would give a workstream's pull request",
    access: 'viewer',
    response: z.object({ title: z.string(), body: z.string() }),
  },
  sendPullRequest: {
    method: 'POST',
    path: `${workstreamPath}/pull-request`,
    summary: 'Deliver a workstream, then open or update its pull request',
    access: 'maintainer',
    body: z
      .strictObject({
        title: titleText,
        body: textUpTo(limits.pullRequestCharacters),
        draft: z.boolean(),
      })
      .partial(),
    response: pullRequest,
  },
  getPullRequest: {
    method: 'GET',
    path: `${workstreamPath}/pull-request`,
    summary: "Read a workstream's pull request afresh, with its checks and comments",
    access: 'viewer',
    response: pullRequest,
  },
  addressFeedback: {
    method: 'POST',
    path: `${workstreamPath}/address-feedback`,
    summary: "Add a task that holds the pull request's open comments and failed checks",
    access: 'developer',
    body: noFields,
    response: task,
    creates: true,
    idempotent: true,
  },
  dismissFeedback: {
    method: 'POST',
    path: `${workstreamPath}/dismiss-feedback`,
    summary: 'Mark comments and failed checks as needing no change; the forge is not told',
    access: 'developer',
    body: z.strictObject({ ids: z.array(textUpTo(200)).max(1000) }),
    response: pullRequest,
  },
});
