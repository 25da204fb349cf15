import { z } from 'zod';
import { claimingEngine } from '../engines.ts';
import { eventPage, postedEvent, runEvent, sessionEvent, stepEvent } from '../events/index.ts';
import { forgeIssue } from '../forges.ts';
import { limits } from '../limits.ts';
import { commitId, noFields, queryInteger, seq } from '../primitives.ts';
import { allowance, fragment, jobResult, run, runGroup } from '../runs.ts';
import { sessionApproval } from '../tasks.ts';
import { textUpTo } from '../text.ts';
import { defineEndpoints } from './endpoint.ts';
import { eventQuery } from './sessions.ts';

const internalSessionPath = '/internal/sessions/:sessionId';

export const internalEndpoints = defineEndpoints({
  claimRun: {
    method: 'POST',
    path: '/internal/runs/claim',
    summary: 'Lease the next job, waiting up to `waitSeconds` for one',
    access: 'engine',
    body: z.strictObject({
      waitSeconds: z.int().min(0).max(30).default(0),
      engineId: claimingEngine,
      /** The groups that the engine has no room for. */
      except: z.array(runGroup).max(runGroup.options.length).default([]),
    }),
    response: z.object({ run: run.nullable() }),
  },
  renewLease: {
    method: 'POST',
    path: `${internalSessionPath}/heartbeat`,
    summary: "Renew a run's lease; 409 once the run has ended",
    access: 'engine',
    body: noFields,
    fenced: true,
  },
  listRunEvents: {
    method: 'GET',
    path: `${internalSessionPath}/events`,
    summary: "Read a session's log",
    access: 'engine',
    query: eventQuery,
    response: eventPage,
  },
  postRunEvent: {
    method: 'POST',
    path: `${internalSessionPath}/events`,
    summary: "Append an event; an agent's events need the run's fencing token",
    access: 'engine',
    body: z.discriminatedUnion('type', [...postedEvent.options, ...runEvent.options]),
    response: sessionEvent,
    creates: true,
    idempotent: true,
    fenced: true,
  },
  postStepEvents: {
    method: 'POST',
    path: `${internalSessionPath}/steps`,
    summary: "Append several of a turn's events in one commit, and get the allowance after them",
    access: 'engine',
    body: z.strictObject({
      events: z.array(stepEvent).min(1).max(limits.pageItems),
      withAllowance: z.boolean().default(false),
      /** Counts the lease's batches from 1. One that is sent again is stored once. */
      batch: seq.optional(),
    }),
    response: z.object({ seqs: z.array(seq), allowance: allowance.optional() }),
    fenced: true,
  },
  readReferredSession: {
    method: 'GET',
    path: `${internalSessionPath}/references/:tag`,
    summary: "Read the latest conversation of another session of this run's project, as Markdown",
    access: 'engine',
    response: z.object({ label: z.string(), text: z.string(), hasEarlier: z.boolean() }),
    fenced: true,
  },
  readReferredIssue: {
    method: 'GET',
    path: `${internalSessionPath}/issue`,
    summary: "Read an issue of this run's project from its forge",
    access: 'engine',
    query: z.object({ url: textUpTo(limits.pathCharacters) }),
    response: forgeIssue,
    fenced: true,
  },
  getAllowance: {
    method: 'GET',
    path: `${internalSessionPath}/allowance`,
    summary: 'Learn whether a cap forbids the next model call',
    access: 'engine',
    response: allowance,
    fenced: true,
  },
  awaitApproval: {
    method: 'GET',
    path: `${internalSessionPath}/approvals/:approvalId`,
    summary: 'Get an approval that this run asked for, waiting up to `waitSeconds` for its answer',
    access: 'engine',
    query: z.object({ waitSeconds: queryInteger(0, 30).default(0) }),
    response: sessionApproval,
    fenced: true,
  },
  refreshIntegration: {
    method: 'POST',
    path: `${internalSessionPath}/integration`,
    summary:
      "Merge the base into the task's workstream, and get the commit that the task starts from",
    access: 'engine',
    body: noFields,
    response: z.object({ commit: commitId }),
    fenced: true,
  },
  endJob: {
    method: 'POST',
    path: `${internalSessionPath}/result`,
    summary: "End a task's check, merge or tidying, or put a run aside until it has its approval",
    access: 'engine',
    body: jobResult,
    fenced: true,
  },
  postFragment: {
    method: 'POST',
    path: `${internalSessionPath}/fragments`,
    summary: 'Show a piece of a reply to those who are watching, without storing it',
    access: 'engine',
    body: fragment,
    fenced: true,
  },
});
