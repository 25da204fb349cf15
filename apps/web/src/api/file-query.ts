import { queryOptions } from '@tanstack/react-query';
import type { Citation } from '../navigation/citation-search.ts';
import { api } from './client.ts';

export function fileQuery(projectId: string, { path, commit }: Citation) {
  return queryOptions({
    queryKey: ['file', projectId, commit, path],
    queryFn: () => api('getFile', { params: { projectId }, query: { path, commit } }),
  });
}
