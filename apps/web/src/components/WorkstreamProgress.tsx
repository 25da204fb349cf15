import { Cluster } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { workstreamQuery } from '../api/workstream-queries.ts';
import { WorkstreamLink } from './WorkstreamLink.tsx';
import { WorkstreamState } from './WorkstreamState.tsx';

/** One line that links to a workstream and says how far it is. Absent until that is known. */
export function WorkstreamProgress({
  projectId,
  workstreamId,
}: {
  projectId: string;
  workstreamId: string;
}): ReactNode {
  const { data: workstream } = useQuery(workstreamQuery(projectId, workstreamId));
  if (!workstream) return null;
  return (
    <Cluster>
      <WorkstreamLink workstream={workstream} />
      <WorkstreamState workstream={workstream} />
    </Cluster>
  );
}
