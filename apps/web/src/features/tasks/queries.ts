import {
  isFinished,
  listAll,
  type Session,
  type Task,
  waitingStatuses,
  type Workstream,
} from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/client.ts';

/** In the order they were added. */
async function listTasks(
  projectId: string,
  filter: { sessionId: string } | { workstreamId: string },
): Promise<Task[]> {
  const tasks = await listAll((page) =>
    api('listTasks', { params: { projectId }, query: { ...page, ...filter } }),
  );
  return tasks.toSorted((a, b) => a.number - b.number);
}

export function tasksQuery({ id: sessionId, projectId }: Session) {
  return queryOptions({
    queryKey: ['tasks', projectId, 'of', sessionId],
    queryFn: () => listTasks(projectId, { sessionId }),
  });
}

export function workstreamTasksQuery({ id: workstreamId, projectId }: Workstream) {
  return queryOptions({
    queryKey: ['tasks', projectId, 'in', workstreamId],
    queryFn: () => listTasks(projectId, { workstreamId }),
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

/** The check before a delivery is a task, but one of no interest once it is over. */
export function isListed(task: Task): boolean {
  return task.origin !== 'check' || !isFinished(task);
}

/** No agent has added to it, so what its check says is said of the workstream. */
export function isCheckOfWorkstream({ origin, commit, baseCommit }: Task): boolean {
  return origin === 'check' && commit === baseCommit;
}

export function changedNothing({ status, commit, baseCommit }: Task): boolean {
  return status === 'in_review' && commit === baseCommit;
}
