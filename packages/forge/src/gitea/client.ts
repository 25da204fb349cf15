import { draftTitles } from '../draft-titles.ts';
import type { z } from 'zod';
import {
  type ForgeClient,
  type ForgeSettings,
  type Proposal,
  proposalsListed,
} from '../forge-client.ts';
import type { Connection } from '../http/connection.ts';
import { endOfLog } from '../job-log.ts';
import * as answers from './answers.ts';
import { allPages, giteaApi } from './api.ts';
import { findJob, readChecks } from './checks.ts';
import { readComments } from './comments.ts';

const titles = draftTitles('WIP: ', /^(?:WIP:|\[WIP\])\s*/i);

function toProposal({ number, title, body, base }: z.output<typeof answers.pullRequest>): Proposal {
  return { number, title, body, base: base.label };
}

/** Forgejo has the same API. */
export function giteaClient(settings: ForgeSettings, connection: Connection): ForgeClient {
  const gitea = giteaApi(settings, connection);
  const { owner, name } = gitea;
  const { repos } = gitea.api;

  async function read(number: number) {
    return answers.pullRequest.parse((await repos.repoGetPullRequest(owner, name, number)).data);
  }

  return {
    async verify() {
      const { data } = await repos.repoListPullRequests(owner, name, { limit: 1 });
      answers.pullRequests.parse(data);
      // Comments on a pull request come under the scope for issues.
      await repos.issueListIssues(owner, name, { type: 'pulls', limit: 1 });
    },

    async findPullRequest(branch) {
      const open = await allPages(
        (page) => repos.repoListPullRequests(owner, name, { state: 'open', ...page }),
        (data) => answers.pullRequests.parse(data),
      );
      const found = open.find(
        ({ head, base }) => head.label === branch && head.repo_id === base.repo_id,
      );
      return found?.number ?? null;
    },

    async openPullRequest({ branch, base, body, ...heading }) {
      const request = { head: branch, base, body, title: titles.write(heading) };
      const { data } = await repos.repoCreatePullRequest(owner, name, request);
      return answers.pullRequest.parse(data).number;
    },

    async updatePullRequest(number, changes) {
      const title = await titles.change(changes, async () => (await read(number)).title);
      if (title === undefined && changes.body === undefined) return;
      await repos.repoEditPullRequest(owner, name, number, { title, body: changes.body });
    },

    async readPullRequest(number) {
      const { html_url: url, merged, state, title, body, head } = await read(number);
      const [checks, comments] = await Promise.all([
        readChecks(gitea, head.sha),
        readComments(gitea, number),
      ]);
      return {
        number,
        url,
        state: merged ? 'merged' : state,
        ...titles.read(title),
        body,
        // Unlike `ref`, the label outlasts the branch.
        branch: head.label,
        commit: head.sha,
        checks,
        comments,
      };
    },

    readProposal: async (number) => toProposal(await read(number)),

    async listProposals() {
      const query = { state: 'open', limit: proposalsListed } as const;
      const { data } = await repos.repoListPullRequests(owner, name, query);
      return answers.pullRequests.parse(data).map(toProposal);
    },

    async readLog(check) {
      // An older Gitea, or Forgejo, may lack the routes for jobs or answer them in another shape.
      const job = await findJob(gitea, check).catch(() => null);
      if (job === null) return null;
      const url = `${settings.apiUrl}/repos/${settings.repository}/actions/jobs/${job}/logs`;
      return endOfLog(await connection.download(url));
    },

    async readIssue(number) {
      const { data } = await repos.issueGetIssue(owner, name, number);
      const { html_url: url, title, body } = answers.issue.parse(data);
      return { number, url, title, body };
    },
  };
}
