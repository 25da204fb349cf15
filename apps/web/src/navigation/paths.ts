import { tagOf, type Task } from '@rumo/contract';

export const paths = {
  dashboard: '/',
  signIn: '/sign-in',
  settings: '/settings',
  account: '/settings?tab=account',
  people: '/settings?tab=people',
  preferences: '/settings?tab=preferences',
  search: (query: string): string => `/search?${new URLSearchParams({ q: query }).toString()}`,
  connections: '/settings?tab=models',
  engines: '/settings?tab=engines',
  mcpServers: '/settings?tab=tools',
  project: (projectId: string): string => `/projects/${projectId}`,
  projectSettings: (projectId: string): string => `/projects/${projectId}/settings`,
  workstream: (projectId: string, workstreamId: string): string =>
    `/projects/${projectId}/workstreams/${workstreamId}`,
  workstreamChanges: (projectId: string, workstreamId: string): string =>
    `${paths.workstream(projectId, workstreamId)}/changes`,
  session: (sessionId: string): string => `/s/${tagOf(sessionId)}`,
  board: (sessionId: string): string => `${paths.session(sessionId)}/tasks`,
  taskActivity: (sessionId: string, task: { number: number }): string =>
    `${paths.board(sessionId)}/${task.number}`,
  taskChanges: (sessionId: string, task: { number: number }): string =>
    `${paths.taskActivity(sessionId, task)}/changes`,
  event: (sessionId: string, seq: number, taskNumber?: number): string =>
    `${taskNumber ? paths.taskActivity(sessionId, { number: taskNumber }) : paths.session(sessionId)}?at=${seq}`,
  /** The view that matters most now. */
  task: (sessionId: string, task: Pick<Task, 'number' | 'status'>): string =>
    (task.status === 'in_review' ? paths.taskChanges : paths.taskActivity)(sessionId, task),
};
