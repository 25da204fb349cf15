import { actorOf } from '../../platform/caller.ts';
import type { Routes } from '../../platform/http/routes.ts';
import { getWorkstreamRow } from '../rows.ts';
import { settleWorkstream } from '../settle.ts';
import { addressFeedback, dismissFeedback } from './address-feedback.ts';
import { draftPullRequest } from './draft.ts';
import { readPullRequestAfresh, showPullRequest } from './read.ts';
import { sendPullRequest } from './send.ts';

export const pullRequestRoutes = {
  draftPullRequest: async ({ ctx, params }) =>
    draftPullRequest(ctx, await getWorkstreamRow(ctx, params)),
  async sendPullRequest({ ctx, caller, params, body }) {
    await sendPullRequest(ctx, { ...params, actor: actorOf(caller) }, body);
    return showPullRequest(ctx, params);
  },
  async getPullRequest({ ctx, params }) {
    await readPullRequestAfresh(ctx, params);
    const pullRequest = await showPullRequest(ctx, params);
    if (pullRequest.state === 'merged') await settleWorkstream(ctx, params);
    return pullRequest;
  },
  addressFeedback: ({ ctx, once, caller, params }) =>
    addressFeedback(ctx, { ...params, actor: actorOf(caller) }, once),
  async dismissFeedback({ ctx, params, body }) {
    await dismissFeedback(ctx, params, body.ids);
    return showPullRequest(ctx, params);
  },
} satisfies Partial<Routes>;
