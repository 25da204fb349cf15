import { forgeIssue, forgePullRequest, type ForgePullRequest } from '@rumo/contract';
import { z } from 'zod';
import { webLink } from './addresses.ts';
import type { ForgeClient, ForgeSettings } from './forge-client.ts';
import { ForgeError } from './forge-error.ts';
import { openConnection } from './http/connection.ts';
import { notUnderstood } from './http/failures.ts';

/** Each forge's library is loaded when it is first needed, so that none slows Rumo's start. */
const clients = {
  github: async () => (await import('./github/client.ts')).gitHubClient,
  gitlab: async () => (await import('./gitlab/client.ts')).gitLabClient,
  gitea: async () => (await import('./gitea/client.ts')).giteaClient,
};

const proposal = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string(),
  base: z.string(),
});

function checkSettings({ type, repository, token }: ForgeSettings): void {
  const parts = repository.split('/');
  const hasRightDepth = type === 'gitlab' ? parts.length >= 2 : parts.length === 2;
  if (!hasRightDepth || !parts.every((part) => /^(?!\.+$)[\w.+-]+$/.test(part)))
    throw new ForgeError(
      'refused',
      `"${repository}" is not a repository's name. Give it as in its address, such as owner/name.`,
    );
  if (!/^[!-~]+$/.test(token))
    throw new ForgeError(
      'token_refused',
      'The token has a space or another character that no token has. Copy it again.',
    );
}

function tidy(settings: ForgeSettings, pullRequest: ForgePullRequest): ForgePullRequest {
  const withSafeLink = <Item extends { url: string | null }>(item: Item): Item => ({
    ...item,
    url: webLink(settings, item.url),
  });
  return forgePullRequest.parse({
    ...pullRequest,
    url: webLink(settings, pullRequest.url),
    checks: pullRequest.checks
      .map(withSafeLink)
      .toSorted((a, b) => a.name.localeCompare(b.name, 'en')),
    comments: pullRequest.comments
      .filter(({ text, verdict }) => text || verdict)
      .map(withSafeLink)
      .map((comment) => ({ ...comment, createdAt: new Date(comment.createdAt).toISOString() }))
      .toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)),
  });
}

/** This sends nothing by itself, and is cheap enough to call for each use. */
export function connectForge(settings: ForgeSettings): ForgeClient {
  async function withClient<Result>(work: (client: ForgeClient) => Promise<Result>) {
    checkSettings(settings);
    const createClient = await clients[settings.type]();
    try {
      return await work(createClient(settings, openConnection(settings)));
    } catch (error) {
      if (error instanceof ForgeError) throw error;
      // The connection explains every failed request, so this answer was not of the shape that the forge describes.
      throw Object.assign(notUnderstood(settings), { cause: error });
    }
  }

  return {
    verify: () => withClient((client) => client.verify()),
    findPullRequest: (branch) => withClient((client) => client.findPullRequest(branch)),
    openPullRequest: (request) =>
      withClient(async (client) => z.int().parse(await client.openPullRequest(request))),
    updatePullRequest: (number, changes) =>
      withClient((client) => client.updatePullRequest(number, changes)),
    readPullRequest: (number) =>
      withClient(async (client) => tidy(settings, await client.readPullRequest(number))),
    readProposal: (number) =>
      withClient(async (client) => proposal.parse(await client.readProposal(number))),
    listProposals: () =>
      withClient(async (client) => z.array(proposal).parse(await client.listProposals())),
    readLog: (check) => withClient((client) => client.readLog(check)),
    readIssue: (number) =>
      withClient(async (client) => {
        const issue = await client.readIssue(number);
        return forgeIssue.parse({ ...issue, url: webLink(settings, issue.url) });
      }),
  };
}
