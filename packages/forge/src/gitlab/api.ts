import {
  Commits,
  Issues,
  Jobs,
  MergeRequestApprovals,
  MergeRequestDiscussions,
  MergeRequests,
} from '@gitbeaker/core';
import { createRequesterFn, type RequestOptions } from '@gitbeaker/requester-utils';
import { homeOf } from '../addresses.ts';
import type { ForgeSettings } from '../forge-client.ts';
import type { Connection } from '../http/connection.ts';

export type GitLab = ReturnType<typeof gitLabApi>;

/** Gitbeaker follows the pages of a list by itself. */
export const longPages = { perPage: 100 };

/** Gitbeaker's own requester cannot make a conditional request, and retries at once when it is told to wait. */
export function gitLabApi(settings: ForgeSettings, connection: Connection) {
  async function send(endpoint: string, options: RequestOptions = {}) {
    const url = new URL(endpoint, options.prefixUrl?.replace(/\/?$/, '/'));
    url.search = options.searchParams ?? '';
    const { method, headers, body } = options;
    const response = await connection.fetch(url, { method, headers, body });
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: (await response.json()) as Record<string, unknown>,
    };
  }

  const options = {
    host: homeOf(settings),
    requesterFn: createRequesterFn((_, request) => Promise.resolve(request), send),
    // The connection sees to both of these.
    rateLimits: {},
    queryTimeout: null,
  };
  return {
    project: settings.repository,
    approvals: new MergeRequestApprovals(options),
    commits: new Commits(options),
    discussions: new MergeRequestDiscussions(options),
    issues: new Issues(options),
    jobs: new Jobs(options),
    mergeRequests: new MergeRequests(options),
  };
}
