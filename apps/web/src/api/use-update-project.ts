import type { BodyOf, Project } from '@rumo/contract';
import type { UseMutationResult } from '@tanstack/react-query';
import { api } from './client.ts';
import { useChange } from './use-change.ts';

type Changes = BodyOf<'updateProject'>;

export function useUpdateProject(projectId: string): UseMutationResult<Project, Error, Changes> {
  return useChange('projects', (body: Changes) =>
    api('updateProject', { params: { projectId }, body }),
  );
}
