import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import type { Citation } from './markdown/citation.ts';

export function fileQuery(projectId: string, { path, commit }: Citation) {
  return queryOptions({
    queryKey: ['file', projectId, commit, path],
    queryFn: () => api('getFile', { params: { projectId }, query: { path, commit } }),
  });
}
