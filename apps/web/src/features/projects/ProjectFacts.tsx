import type { Project } from '@rumo/contract';
import { Muted } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useText } from '../../locales/use-text.ts';

export function ProjectFacts({ project }: { project: Project }): ReactNode {
  const text = useText();
  const { data: usage } = useQuery({
    queryKey: ['sessions', 'usage', project.id],
    queryFn: () => api('getProjectUsage', { params: { projectId: project.id } }),
  });
  const facts = [
    project.baseBranch,
    project.source ?? text.projects.keptInRumo,
    usage && text.usage.total(usage),
  ];
  return <Muted>{facts.filter(Boolean).join(' · ')}</Muted>;
}
