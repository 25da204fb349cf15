import { z } from 'zod';
import { draftTitles } from '../draft-titles.ts';
import { jobNumberOf } from '../feedback.ts';
import {
  type ForgeClient,
  type ForgeSettings,
  type Proposal,
  proposalsListed,
} from '../forge-client.ts';
import { ForgeError } from '../forge-error.ts';
import type { Connection } from '../http/connection.ts';
import { endOfLog } from '../job-log.ts';
import { gitLabApi } from './api.ts';
import { readChecks } from './checks.ts';
import { readComments } from './comments.ts';
import { escapeQuickActions, unescapeQuickActions } from './quick-actions.ts';

const titles = draftTitles('Draft: ', /^(?:(?:draft:|\[draft\]|\(draft\))\s*)+/i);

function toProposal(request: {
  iid: number;
  title: string;
  description: string | null;
  target_branch: string;
}): Proposal {
  const { iid: number, title, description, target_branch: base } = request;
  return { number, title, body: description ?? '', base };
}

export function gitLabClient(settings: ForgeSettings, connection: Connection): ForgeClient {
  const gitlab = gitLabApi(settings, connection);
  const { project, mergeRequests } = gitlab;

  return {
    async verify() {
      const first = await mergeRequests.all({ projectId: project, page: 1, perPage: 1 });
      z.array(z.unknown()).parse(first);
    },

    async findPullRequest(branch) {
      const filter = { projectId: project, state: 'opened', sourceBranch: branch } as const;
      const open = await mergeRequests.all(filter);
      return open.find((one) => one.source_project_id === one.target_project_id)?.iid ?? null;
    },

    async openPullRequest({ branch, base, body, ...heading }) {
      const title = titles.write(heading);
      const description = escapeQuickActions(body);
      return (await mergeRequests.create(project, branch, base, title, { description })).iid;
    },

    async updatePullRequest(number, changes) {
      const readTitle = async () => (await mergeRequests.show(project, number)).title;
      const title = await titles.change(changes, readTitle);
      const description = changes.body && escapeQuickActions(changes.body);
      if (title === undefined && description === undefined) return;
      await mergeRequests.edit(project, number, { title, description });
    },

    async readPullRequest(number) {
      const request = await mergeRequests.show(project, number);
      const { state, sha: commit } = request;
      if (!commit)
        throw new ForgeError(
          'unavailable',
          'GitLab is still preparing the merge request. Try again in a moment.',
        );
      const [checks, comments] = await Promise.all([
        readChecks(gitlab, commit, request.head_pipeline),
        readComments(gitlab, request),
      ]);
      return {
        number,
        url: request.web_url,
        state: state === 'merged' || state === 'closed' ? state : 'open',
        ...titles.read(request.title),
        body: unescapeQuickActions(request.description ?? ''),
        branch: request.source_branch,
        commit,
        checks,
        comments,
      };
    },

    readProposal: async (number) => toProposal(await mergeRequests.show(project, number)),

    async listProposals() {
      const query = {
        projectId: project,
        state: 'opened',
        page: 1,
        perPage: proposalsListed,
      } as const;
      return (await mergeRequests.all(query)).map(toProposal);
    },

    async readLog(check) {
      const job = jobNumberOf(check.id);
      if (job === null) return null;
      const url = `${settings.apiUrl}/projects/${encodeURIComponent(project)}/jobs/${job}/trace`;
      return endOfLog(await connection.download(url));
    },

    async readIssue(number) {
      const issue = await gitlab.issues.show(number, { projectId: project });
      return { number, url: issue.web_url, title: issue.title, body: issue.description ?? '' };
    },
  };
}
