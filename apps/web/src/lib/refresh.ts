import { type ServerMessage, tagOf } from '@rumo/contract';
import type { QueryClient, QueryKey } from '@tanstack/react-query';

export type Topic =
  | 'people'
  | 'tokens'
  | 'connections'
  | 'projects'
  | 'sessions'
  | 'session'
  | 'tasks';

function keysOutdatedBy(message: ServerMessage): [Topic, ...QueryKey][] {
  switch (message.type) {
    case 'session.changed':
      return [['sessions'], ['session', tagOf(message.sessionId)]];
    case 'project.changed':
      return [['projects'], ['sessions'], ['session']];
    case 'tasks.changed':
      return [['tasks', message.projectId]];
    case 'people.changed':
      return [['people'], ['projects']];
    case 'connections.changed':
      return [['connections']];
    default:
      return [];
  }
}

/** Fetches again whatever a live message says has changed. */
export function refreshAfter(client: QueryClient, message: ServerMessage): void {
  for (const queryKey of keysOutdatedBy(message)) void client.invalidateQueries({ queryKey });
}
