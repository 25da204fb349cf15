import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/client.ts';

export function signInMethodsQuery(userId: string) {
  return queryOptions({
    queryKey: ['people', 'sign-in methods', userId],
    queryFn: () => api('getSignInMethods', { params: { userId } }),
  });
}
