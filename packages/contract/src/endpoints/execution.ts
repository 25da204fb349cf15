import { z } from 'zod';
import { attachmentIds } from '../attachments.ts';
import { delivery } from '../deliveries.ts';
import { execution, need, pendingWork } from '../execution.ts';
import { limits } from '../limits.ts';
import { plan } from '../plans.ts';
import { id, noFields, pageOf, pageQuery, seq } from '../primitives.ts';
import { session, sessionOrNull } from '../sessions.ts';
import { task } from '../tasks.ts';
import { pastedText } from '../text.ts';
import { workstream } from '../workstreams.ts';
import { defineEndpoints, projectPath, sessionPath } from './endpoint.ts';

export const executionEndpoints = defineEndpoints({
  activateExecution: {
    method: 'POST',
    path: `${projectPath}/execution/activate`,
    summary: 'Activate execution, on the current execution session if there is one',
    access: 'developer',
    body: z.strictObject({ sessionId: id.optional() }),
    response: session,
    idempotent: true,
  },
  getExecutionSession: {
    method: 'GET',
    path: `${projectPath}/execution/session`,
    summary: "Get the project's execution session, if it has one",
    access: 'viewer',
    response: z.object({ session: sessionOrNull }),
  },
  getExecution: {
    method: 'GET',
    path: `${projectPath}/execution`,
    summary: 'Get the execution session, its breaker, and what there is to deliver',
    access: 'viewer',
    response: execution,
  },
  acceptPlan: {
    method: 'POST',
    path: `${sessionPath}/plan/accept`,
    summary:
      'Accept the latest plan, with any edits, and activate execution; a plan is accepted once',
    access: 'developer',
    body: plan
      .extend({
        proposedSeq: seq,
        workstreamId: z.union([z.literal('new'), id], 'must be a UUID or "new"'),
        /** Of a new workstream. */
        baseBranch: pastedText(limits.branchCharacters),
      })
      .partial(),
    response: z.object({ session, items: z.array(task) }),
  },
  build: {
    method: 'POST',
    path: `${sessionPath}/build`,
    summary: 'Activate execution, and open a workstream with one task made from `text`',
    access: 'developer',
    body: z.strictObject({
      text: pastedText(limits.descriptionCharacters),
      attachmentIds,
      /** Adds the task to this workstream, and opens none. */
      workstreamId: id.optional(),
      baseBranch: pastedText(limits.branchCharacters).optional(),
    }),
    response: z.object({ session, workstream, task }),
    creates: true,
    idempotent: true,
  },
  resetBreaker: {
    method: 'POST',
    path: `${projectPath}/execution/reset-breaker`,
    summary: 'Let tasks start again after three in a row were blocked',
    access: 'developer',
    body: noFields,
    response: execution,
  },
  deliver: {
    method: 'POST',
    path: `${projectPath}/execution/deliver`,
    summary:
      'Push the default workstream to the source as a new branch; with nothing new, get the last delivery',
    access: 'maintainer',
    body: noFields,
    response: delivery,
  },
  getPendingWork: {
    method: 'GET',
    path: `${projectPath}/execution/pending`,
    summary: 'List the merged work that the base branch, freshly fetched, has not had',
    access: 'viewer',
    response: pendingWork,
  },
  getIntegrationPatch: {
    method: 'GET',
    path: `${projectPath}/execution/patch`,
    summary: 'Download the merged work that the base branch has not had, for `git apply`',
    access: 'viewer',
    downloads: ['text/x-diff'],
  },
  listNeeds: {
    method: 'GET',
    path: '/needs-you',
    summary: 'List the sessions in which something waits for you, by last activity',
    access: 'account',
    query: pageQuery,
    response: pageOf(need),
  },
});
