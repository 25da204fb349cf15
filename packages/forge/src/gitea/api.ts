import { Api } from 'gitea-js';
import type { ForgeSettings } from '../forge-client.ts';
import type { Connection } from '../http/connection.ts';

export type Gitea = ReturnType<typeof giteaApi>;

export function giteaApi({ apiUrl, repository }: ForgeSettings, connection: Connection) {
  const [owner = '', name = ''] = repository.split('/');
  const api = new Api({
    baseUrl: apiUrl,
    baseApiParams: { format: 'json' },
    customFetch: connection.fetch,
  });
  return { api, owner, name };
}

interface Page<Data> {
  data: Data;
  headers: Headers;
}

/** Gitea gives no link to the next page of most lists, and its admin decides how long a page is. */
export async function allPages<Data, Item>(
  readPage: (query: { page: number; limit: number }) => Promise<Page<Data>>,
  itemsIn: (data: Data) => Item[],
): Promise<Item[]> {
  const all: Item[] = [];
  for (let page = 1; ; page++) {
    const { data, headers } = await readPage({ page, limit: 50 });
    const items = itemsIn(data);
    all.push(...items);
    if (items.length === 0 || all.length >= Number(headers.get('x-total-count') ?? Infinity))
      return all;
  }
}
