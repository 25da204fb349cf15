import { request as octokitRequest } from '@octokit/request';
import { z } from 'zod';
import type { ForgeSettings } from '../forge-client.ts';
import { ForgeError } from '../forge-error.ts';
import type { Connection } from '../http/connection.ts';
import { failureOf, rateLimited, reasonIn } from '../http/failures.ts';

export type GitHub = ReturnType<typeof gitHubApi>;

const graphqlAnswer = z.object({
  data: z.unknown().optional(),
  errors: z.array(z.object({ type: z.string().optional() })).optional(),
});

export function gitHubApi(settings: ForgeSettings, connection: Connection) {
  const [owner = '', repo = ''] = settings.repository.split('/');

  const request = octokitRequest.defaults({
    baseUrl: settings.apiUrl,
    headers: { accept: 'application/vnd.github+json' },
    request: {
      fetch: connection.fetch,
      // Octokit wraps whatever `fetch` throws in an error of its own.
      hook: (send: (options: unknown) => Promise<unknown>, options: unknown) =>
        send(options).catch((error: unknown) => {
          throw error instanceof Error && error.cause instanceof ForgeError ? error.cause : error;
        }),
    },
  });

  /** Only GraphQL knows of resolved threads, and only it can change a draft. It answers 200 even when it fails. */
  async function graphql(query: string, variables: object): Promise<unknown> {
    const baseUrl = settings.apiUrl.replace(/\/v3$/, '');
    const answer = await request('POST /graphql', { baseUrl, query, variables });
    const { data, errors: [error] = [] } = graphqlAnswer.parse(answer.data);
    if (!error) return data;
    if (error.type?.startsWith('RATE_LIMIT'))
      throw rateLimited(settings, new Date(Date.now() + 60_000));
    const words = reasonIn(JSON.stringify(answer.data), settings.token);
    // An error with no type is GitHub's own fault, such as a query that took too long.
    throw failureOf(settings, error.type ? 403 : 502, words);
  }

  return { request, graphql, repository: { owner, repo } };
}

const pageLength = 100;

/**
 * Asks for each page by its number. A full page keeps its ETag when a new item starts the next one,
 * so the link that was remembered with it cannot be trusted to say that it is the last.
 */
export async function allPages<Data, Item>(
  readPage: (query: { page: number; per_page: number }) => Promise<{ data: Data }>,
  itemsIn: (data: Data) => Item[],
): Promise<Item[]> {
  const all: Item[] = [];
  for (let page = 1; ; page++) {
    const items = itemsIn((await readPage({ page, per_page: pageLength })).data);
    all.push(...items);
    if (items.length < pageLength) return all;
  }
}
