import type { Project } from '@rumo/contract';
import { Select } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';

interface BranchSelectProps {
  project: Project;
  label: string;
  hint?: string;
  value: string;
  onChange: (branch: string) => void;
}

/** Freshly fetched from the project's repository. */
export function useBranches(projectId: string): string[] | undefined {
  const { data } = useQuery({
    queryKey: ['projects', projectId, 'branches'],
    queryFn: () => api('listBranches', { params: { projectId } }),
  });
  return data?.items.map(({ name }) => name);
}

/** Chooses among the branches of a project's repository, with its base branch first. */
export function BranchSelect({ project, ...select }: BranchSelectProps): ReactNode {
  const listed = useBranches(project.id) ?? [];
  const branches = new Set([project.baseBranch, ...listed, select.value]);
  return <Select {...select} options={[...branches].map((value) => ({ value, label: value }))} />;
}
