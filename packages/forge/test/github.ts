import { existsSync, readFileSync } from 'node:fs';
import { validate as validateQuery } from '@octokit/graphql-schema';
import { expect, onTestFinished } from 'vitest';
import { gitHubDescriptions } from '../../../scripts/steps/github-descriptions.js';
import { connectForge } from '../src/index.ts';
import { holdToGitHub, resolve } from './descriptions.ts';
import { madeUpToken, startStandIn } from './stand-in.ts';

if (!gitHubDescriptions.every(existsSync))
  throw new Error('Run "npm run test:changed" once, to get the descriptions of GitHub\'s API.');

const descriptions = gitHubDescriptions.map((file) => holdToGitHub(readFileSync(file, 'utf8')));
const [{ document }] = descriptions;

/** One of GitHub's own examples. */
export const example = (name) => resolve(document, document.components.examples[name]).value;

export const repo = '/api/v3/repos/acme/lantern';
/** In GitHub's examples, labels and teams lack fields that its schema requires. */
export const unlisted = { labels: [], requested_teams: [] };
export const pullRequest = { ...example('pull-request'), number: 7, ...unlisted };
export const commit = pullRequest.head.sha;

export const listOf = (key, items) => ({ total_count: items.length, [key]: items });

function faultsOf(exchange) {
  if (exchange.url.pathname === '/api/graphql') return validateQuery(exchange.body.query);
  return descriptions.flatMap((description) => description.faultsOf(exchange));
}

/** A stand-in with one quiet pull request. The test fails if anything said to it or by it is not as GitHub describes. */
export async function startGitHub(routes = {}) {
  const server = await startStandIn({
    [`GET ${repo}/pulls/7`]: pullRequest,
    [`GET ${repo}/pulls/7/reviews`]: [],
    [`GET ${repo}/pulls/7/comments`]: [],
    [`GET ${repo}/issues/7/comments`]: [],
    [`GET ${repo}/commits/${commit}/check-runs`]: listOf('check_runs', []),
    [`GET ${repo}/commits/${commit}/status`]: {
      ...example('combined-commit-status'),
      statuses: [],
    },
    ...routes,
  });
  onTestFinished(() => expect(server.exchanges.flatMap(faultsOf)).toEqual([]));
  const token = madeUpToken();
  const settings = {
    type: 'github',
    apiUrl: `${server.origin}/api/v3`,
    repository: 'acme/lantern',
  };
  return { ...server, token, faultsOf, client: connectForge({ ...settings, token }) };
}
