import { listAll } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/client.ts';

export function tokensQuery(userId: string) {
  return queryOptions({
    queryKey: ['tokens', userId],
    queryFn: () => listAll((query) => api('listTokens', { params: { userId }, query })),
  });
}
