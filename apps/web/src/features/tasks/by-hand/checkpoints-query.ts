import type { Task } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../../api/client.ts';
import { paramsOfTask } from '../queries.ts';

/** Newest first. */
export function checkpointsQuery(task: Task) {
  return queryOptions({
    queryKey: ['tasks', task.projectId, 'checkpoints', task.id],
    queryFn: async () => (await api('listCheckpoints', { params: paramsOfTask(task) })).items,
  });
}
