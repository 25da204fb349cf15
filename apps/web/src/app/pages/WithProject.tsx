import type { Project } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { projectQuery } from '../../api/queries.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';

/** Loads the project that the address names. */
export function WithProject({
  children,
}: {
  children: (project: Project) => ReactNode;
}): ReactNode {
  const { projectId = '' } = useParams();
  return (
    <Loaded query={useQuery(projectQuery(projectId))} missing={<NotFoundPage thing="project" />}>
      {children}
    </Loaded>
  );
}
