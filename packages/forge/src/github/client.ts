import { z } from 'zod';
import { jobNumberOf } from '../feedback.ts';
import {
  type ForgeClient,
  type ForgeSettings,
  type Proposal,
  proposalsListed,
} from '../forge-client.ts';
import type { Connection } from '../http/connection.ts';
import { endOfLog } from '../job-log.ts';
import { gitHubApi } from './api.ts';
import { readChecks } from './checks.ts';
import { readComments } from './comments.ts';

const toDraft = `mutation ($id: ID!) {
  convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId }
}`;
const toReady = `mutation ($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId }
}`;

function toProposal(pull: {
  number: number;
  title: string;
  body: string | null;
  base: { ref: string };
}): Proposal {
  return { number: pull.number, title: pull.title, body: pull.body ?? '', base: pull.base.ref };
}

export function gitHubClient(settings: ForgeSettings, connection: Connection): ForgeClient {
  const github = gitHubApi(settings, connection);
  const { request, repository } = github;

  async function read(number: number) {
    const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
    return (await request(route, { ...repository, pull_number: number })).data;
  }

  return {
    async verify() {
      const route = 'GET /repos/{owner}/{repo}/pulls';
      z.array(z.unknown()).parse((await request(route, { ...repository, per_page: 1 })).data);
    },

    async findPullRequest(branch) {
      const { data } = await request('GET /repos/{owner}/{repo}/pulls', {
        ...repository,
        state: 'open',
        head: `${repository.owner}:${branch}`,
      });
      const found = data.find(
        ({ head, base }) => head.ref === branch && head.repo?.id === base.repo.id,
      );
      return found?.number ?? null;
    },

    async openPullRequest({ branch, base, title, body, draft }) {
      const fields = { head: branch, base, title, body, draft };
      const route = 'POST /repos/{owner}/{repo}/pulls';
      return (await request(route, { ...repository, ...fields })).data.number;
    },

    async updatePullRequest(number, { title, body, draft }) {
      const route = 'PATCH /repos/{owner}/{repo}/pulls/{pull_number}';
      if (title !== undefined || body !== undefined)
        await request(route, { ...repository, pull_number: number, title, body });
      if (draft === undefined) return;
      const current = await read(number);
      if (draft !== Boolean(current.draft))
        await github.graphql(draft ? toDraft : toReady, { id: current.node_id });
    },

    async readPullRequest(number) {
      const { html_url: url, merged, state, draft = false, title, body, head } = await read(number);
      return {
        number,
        url,
        state: merged ? 'merged' : state,
        draft,
        title,
        body: body ?? '',
        branch: head.ref,
        commit: head.sha,
        // GitHub asks for one request at a time, and limits those who send many at once.
        checks: await readChecks(github, head.sha),
        comments: await readComments(github, number),
      };
    },

    readProposal: async (number) => toProposal(await read(number)),

    async listProposals() {
      const query = { ...repository, state: 'open', per_page: proposalsListed } as const;
      return (await request('GET /repos/{owner}/{repo}/pulls', query)).data.map(toProposal);
    },

    async readLog(check) {
      const job = jobNumberOf(check.id);
      if (job === null) return null;
      const route = 'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs';
      const { url } = request.endpoint(route, { ...repository, job_id: job });
      return endOfLog(await connection.download(url));
    },

    async readIssue(number) {
      const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}';
      const { data } = await request(route, { ...repository, issue_number: number });
      return { number, url: data.html_url, title: data.title, body: data.body ?? '' };
    },
  };
}
