import type { User } from '@rumo/contract';
import {
  queryOptions,
  useMutation,
  type UseMutationResult,
  useQueryClient,
} from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { meQuery } from '../../api/queries.ts';

export const setupQuery = queryOptions({
  queryKey: ['people', 'setup'],
  queryFn: () => api('getSetup', {}),
});

/** A request that signs someone in. Nothing fetched for whoever was here before is kept. */
export function useEnter<Input>(
  request: (input: Input) => Promise<User>,
): UseMutationResult<User, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: request,
    async onSuccess(me) {
      await client.cancelQueries();
      client.removeQueries({ type: 'inactive' });
      client.setQueryData(meQuery.queryKey, me);
    },
  });
}
