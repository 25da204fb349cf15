import { listAll, type Session, type Task, waitingStatuses } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/client.ts';

/** In the order they were added. */
export function tasksQuery({ id: sessionId, projectId }: Session) {
  return queryOptions({
    queryKey: ['tasks', projectId, 'of', sessionId],
    async queryFn() {
      const tasks = await listAll((page) =>
        api('listTasks', { params: { projectId }, query: { ...page, sessionId } }),
      );
      return tasks.toSorted((a, b) => a.number - b.number);
    },
  });
}

export function executionQuery(projectId: string) {
  return queryOptions({
    queryKey: ['tasks', projectId, 'execution'],
    queryFn: () => api('getExecution', { params: { projectId } }),
  });
}

export function paramsOfTask({ projectId, id }: Task): { projectId: string; taskId: string } {
  return { projectId, taskId: id };
}

export function waitsForPerson({ status }: Task): boolean {
  return waitingStatuses.includes(status);
}

export function changedNothing({ status, commit, baseCommit }: Task): boolean {
  return status === 'in_review' && commit === baseCommit;
}
