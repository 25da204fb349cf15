import { tagOf } from '@rumo/contract';
import type { LiveMessage } from '@rumo/live';
import type { QueryClient, QueryKey } from '@tanstack/react-query';
import pLimit, { type LimitFunction } from 'p-limit';
import { sleep } from '../timing/sleep.ts';

export type Topic =
  | 'people'
  | 'tokens'
  | 'connections'
  | 'projects'
  | 'sessions'
  | 'session'
  | 'search'
  | 'tasks';

function keysOutdatedBy(message: LiveMessage): [Topic, ...QueryKey][] {
  switch (message.type) {
    case 'session.changed':
      return [['sessions'], ['session', tagOf(message.sessionId)]];
    case 'project.changed':
      return [['projects'], ['sessions'], ['session'], ['search']];
    case 'tasks.changed':
      // What waits for a person can change with no event in any session, as when a forge refuses its token.
      return [['tasks', message.projectId], ['sessions']];
    case 'marks.changed':
      return [['sessions', 'mine']];
    case 'people.changed':
      return [['people'], ['projects']];
    case 'connections.changed':
      // Removing a connection also undoes each choice of it.
      return [['connections'], ['projects'], ['session'], ['tasks']];
    default:
      return [];
  }
}

/** The library lets a query's first fetch stand, though its answer may be older than the change. So a second fetch follows it. */
async function fetchAgain(client: QueryClient, queryKey?: QueryKey): Promise<void> {
  const secondFetches = client
    .getQueryCache()
    .findAll({ queryKey, fetchStatus: 'fetching' })
    .filter(({ state }) => state.data === undefined)
    .map(async (query) => {
      await Promise.allSettled([query.promise]);
      await client.invalidateQueries({ queryKey: query.queryKey, exact: true });
    });
  await Promise.all([client.invalidateQueries({ queryKey }), ...secondFetches]);
}

/** The longer a server takes to answer, the busier it is, and the longer a tab leaves it alone. */
function pauseAfter(fetchMs: number): number {
  return Math.min(250 + 2 * fetchMs, 1000);
}

/**
 * Fetches again whatever a live message says has changed. A burst of messages costs one fetch at
 * once and one after it, so busy agents cannot keep a list from ever arriving.
 */
export function createRefresher(client: QueryClient): (message: LiveMessage) => void {
  const queues = new Map<string, LimitFunction>();

  async function refresh(queryKey: QueryKey): Promise<void> {
    const id = JSON.stringify(queryKey);
    const queue = queues.get(id) ?? pLimit(1);
    queues.set(id, queue);
    // A fetch that has yet to start will see this change too.
    if (queue.pendingCount > 0) return;
    await queue(async () => {
      const began = performance.now();
      await fetchAgain(client, queryKey);
      await sleep(pauseAfter(performance.now() - began));
      if (queue.pendingCount === 0) queues.delete(id);
    });
  }

  return (message) => {
    // Whatever changed while there was no socket went unannounced.
    if (message.type === 'connected') void fetchAgain(client);
    for (const queryKey of keysOutdatedBy(message)) void refresh(queryKey);
  };
}
