import type { Preview } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/client.ts';

/** What is previewed. */
export type Subject = { projectId: string } & ({ taskId: string } | { workstreamId: string });

export function idOf(subject: Subject): string {
  return 'taskId' in subject ? subject.taskId : subject.workstreamId;
}

export function previewQuery(params: Subject) {
  return queryOptions({
    queryKey: ['tasks', params.projectId, 'preview', idOf(params)],
    async queryFn() {
      const asked =
        'taskId' in params
          ? api('getTaskPreview', { params })
          : api('getWorkstreamPreview', { params });
      return (await asked).preview;
    },
    // A change of status is announced, but not a new line in the log, or an engine that has gone silent.
    refetchInterval: ({ state }) => (state.data?.isLive ? 2000 : false),
  });
}

export function startPreview(params: Subject): Promise<Preview> {
  return 'taskId' in params
    ? api('startTaskPreview', { params, body: {} })
    : api('startWorkstreamPreview', { params, body: {} });
}

export function stopPreview(params: Subject): Promise<void> {
  return 'taskId' in params
    ? api('stopTaskPreview', { params })
    : api('stopWorkstreamPreview', { params });
}

export async function restartPreview(subject: Subject): Promise<Preview> {
  await stopPreview(subject);
  return startPreview(subject);
}

/** The server leads from here into the preview, or to the page that waits for it. */
export function entranceOf(subject: Subject, path = '/'): string {
  return `${location.origin}/api/previews/${idOf(subject)}/enter?${new URLSearchParams({ path }).toString()}`;
}

export function hasFailed({ status, isLive }: Preview): boolean {
  return !isLive && !['stopped', 'idle', 'finished', 'replaced', 'interrupted'].includes(status);
}
