import { ApiError, isProblem } from '@rumo/contract';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { meQuery } from './queries.ts';

const retryMs = 5000;

function willPass(error: Error | null): boolean {
  return isProblem(error, 'rate_limited') || isProblem(error, 'database_unavailable');
}

export function createQueryClient(): QueryClient {
  function onError(error: Error): void {
    if (isProblem(error, 'unauthenticated')) client.setQueryData(meQuery.queryKey, null);
  }

  const client = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // The server is often on this very machine, so the browser being offline says nothing.
      mutations: { networkMode: 'always' },
      queries: {
        networkMode: 'always',
        // The live socket says when to look again.
        refetchOnWindowFocus: false,
        refetchInterval: ({ state }) => willPass(state.error) && retryMs,
        retry: (failures, error) => failures < 1 && !(error instanceof ApiError),
      },
    },
  });
  return client;
}
