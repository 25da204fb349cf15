import { tagOf } from '@rumo/contract';

export const paths = {
  dashboard: '/',
  signIn: '/sign-in',
  settings: '/settings',
  connections: '/settings?tab=models',
  project: (projectId: string): string => `/projects/${projectId}`,
  projectSettings: (projectId: string): string => `/projects/${projectId}/settings`,
  session: (sessionId: string): string => `/s/${tagOf(sessionId)}`,
};
