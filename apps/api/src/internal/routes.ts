import { draftOf } from '@rumo/contract';
import { postEvent } from '../conversations/post-event.ts';
import { listEvents } from '../events/list-events.ts';
import { invalidFields } from '../platform/errors.ts';
import type { Routes } from '../platform/http/routes.ts';
import { getLeasedRun, renewLease } from '../runs/leases.ts';
import { appendRunEvent, appendStepEvents } from './append-run-event.ts';
import { claimRun } from './claim-run.ts';
import { findAllowance } from '../runs/find-allowance.ts';
import { readReferredIssue } from './read-referred-issue.ts';
import { readReferredSession } from './read-referred-session.ts';
import { awaitApproval, findStartingCommit, reportResult } from './task-runs.ts';

export const internalRoutes = {
  claimRun: async ({ ctx, body, signal }) => ({
    run: await claimRun(ctx, { ...body, signal: signal() }),
  }),
  renewLease: ({ ctx, params, fencingToken }) => renewLease(ctx, { ...params, fencingToken }),
  listRunEvents: ({ ctx, params, query }) => listEvents(ctx, { ...params, ...query }),
  postRunEvent: ({ once, params, body, fencingToken }) =>
    once((ctx) =>
      body.type === 'note.added' || body.type === 'execution.activated'
        ? postEvent(ctx, { ...params, ...body, actor: { kind: 'system', id: 'engine' } })
        : appendRunEvent(ctx, { ...params, fencingToken }, body),
    ),
  postStepEvents: ({ ctx, params, body, fencingToken }) =>
    appendStepEvents(ctx, { ...params, fencingToken }, body),
  readReferredSession: ({ ctx, params: { sessionId, tag }, fencingToken }) =>
    readReferredSession(ctx, { sessionId, fencingToken }, tag),
  readReferredIssue: ({ ctx, params, query, fencingToken }) =>
    readReferredIssue(ctx, { ...params, fencingToken }, query.url),
  getAllowance: async ({ ctx, params, fencingToken }) =>
    findAllowance(ctx, await getLeasedRun(ctx, { ...params, fencingToken })),
  awaitApproval: ({ ctx, params, query, fencingToken, signal }) =>
    awaitApproval(ctx, { ...params, fencingToken }, { ...params, ...query, signal: signal() }),
  refreshIntegration: ({ ctx, params, fencingToken }) =>
    findStartingCommit(ctx, { ...params, fencingToken }),
  endJob: ({ ctx, params, body, fencingToken }) =>
    reportResult(ctx, { ...params, fencingToken }, body),

  async postFragment({ ctx, params, body, fencingToken }) {
    const { sessionId, turnId } = await getLeasedRun(ctx, { ...params, fencingToken });
    const draft = draftOf(ctx.drafts.get(sessionId) ?? [], turnId);
    // This server has missed some. Refused, the engine sends the whole text again.
    if (body.offset > (draft?.[body.channel].length ?? 0))
      throw invalidFields([{ field: 'offset', message: 'must not leave a gap in the text' }]);
    ctx.announce({ type: 'fragment', sessionId, turnId, fragment: body });
  },
} satisfies Partial<Routes>;
