// The queries that several features read. A key's first part is the topic that `refresh.ts` knows it by.
import { isProblem, listAll, type Session } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from './client.ts';
import { labelConnections } from './label-connections.ts';

/** `null` when nobody is signed in. */
export const meQuery = queryOptions({
  queryKey: ['people', 'me'],
  queryFn: () =>
    api('getMe', {}).catch((error: unknown) => {
      if (isProblem(error, 'unauthenticated')) return null;
      throw error;
    }),
});

export const peopleQuery = queryOptions({
  queryKey: ['people', 'all'],
  queryFn: () => listAll((query) => api('listPeople', { query })),
});

export const connectionStatusQuery = queryOptions({
  queryKey: ['connections', 'status'],
  async queryFn() {
    const { connected, choices } = await api('getConnectionStatus', {});
    return { connected, choices: labelConnections(choices) };
  },
});

export const projectsQuery = queryOptions({
  queryKey: ['projects', 'all'],
  queryFn: () => listAll((query) => api('listProjects', { query })),
});

export function projectQuery(projectId: string) {
  return queryOptions({
    queryKey: ['projects', projectId],
    queryFn: () => api('getProject', { params: { projectId } }),
  });
}

export function suggestedCommandsQuery(projectId: string) {
  return queryOptions({
    queryKey: ['projects', projectId, 'suggested commands'],
    queryFn: () => api('suggestCommands', { params: { projectId } }),
  });
}

export function sessionQuery(tag: string) {
  return queryOptions({
    queryKey: ['session', tag],
    queryFn: () => api('getSessionByHashtag', { params: { tag } }),
  });
}

export const mySessionsQuery = queryOptions({
  queryKey: ['sessions', 'mine'],
  queryFn: async () => (await api('listMySessions', {})).items,
});

export const needsQuery = queryOptions({
  queryKey: ['sessions', 'needs'],
  queryFn: () => listAll((page) => api('listNeeds', { query: page })),
});

export function paramsOf(session: Pick<Session, 'id' | 'projectId'>): {
  projectId: string;
  sessionId: string;
} {
  return { projectId: session.projectId, sessionId: session.id };
}
