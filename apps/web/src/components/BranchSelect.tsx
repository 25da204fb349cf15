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

/** Chooses among the branches of a project's repository, with its base branch first. */
export function BranchSelect({ project, ...select }: BranchSelectProps): ReactNode {
  const { data } = useQuery({
    queryKey: ['projects', project.id, 'branches'],
    queryFn: () => api('listBranches', { params: { projectId: project.id } }),
  });
  const listed = data?.items.map(({ name }) => name) ?? [];
  const branches = new Set([project.baseBranch, ...listed, select.value]);
  return <Select {...select} options={[...branches].map((value) => ({ value, label: value }))} />;
}
