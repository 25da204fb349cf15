import { ApiError, isProblem } from '@rumo/contract';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { meQuery } from './queries.ts';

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
        retry: (failures, error) => failures < 1 && !(error instanceof ApiError),
      },
    },
  });
  return client;
}
