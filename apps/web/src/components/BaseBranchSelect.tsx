import { Select } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { useText } from '../locales/use-text.ts';

/** Absent while the repository is not known to have another branch to choose. */
export function BaseBranchSelect({
  projectId,
  value,
  onChange,
}: {
  projectId: string;
  value: string;
  onChange: (branch: string) => void;
}): ReactNode {
  const text = useText().workstreams;
  const { data } = useQuery({
    queryKey: ['projects', projectId, 'branches'],
    queryFn: () => api('listBranches', { params: { projectId } }),
  });
  const branches = new Set([...(data?.items.map(({ name }) => name) ?? []), value]);
  if (branches.size === 1) return null;
  return (
    <Select
      label={text.baseBranch}
      options={[...branches].map((name) => ({ value: name, label: name }))}
      value={value}
      onChange={onChange}
    />
  );
}
