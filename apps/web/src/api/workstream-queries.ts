// These are under the topic of tasks, because the server announces a change to a workstream as one to its tasks.
import { listAll, type Workstream, type WorkstreamStatus } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';

/** Newest first. */
export function workstreamsQuery(projectId: string, status?: WorkstreamStatus) {
  return queryOptions({
    queryKey: ['tasks', projectId, 'workstreams', status],
    async queryFn() {
      const workstreams = await listAll((page) =>
        api('listWorkstreams', { params: { projectId }, query: { ...page, status } }),
      );
      return workstreams.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
    },
  });
}

export function workstreamQuery(projectId: string, workstreamId: string) {
  return queryOptions({
    queryKey: ['tasks', projectId, 'workstream', workstreamId],
    queryFn: () => api('getWorkstream', { params: { projectId, workstreamId } }),
  });
}

export function paramsOfWorkstream({ projectId, id }: Workstream): {
  projectId: string;
  workstreamId: string;
} {
  return { projectId, workstreamId: id };
}
