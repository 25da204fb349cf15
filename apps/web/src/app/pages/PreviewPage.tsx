import { roleAllows } from '@rumo/contract';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ProjectLink } from '../../components/ProjectLink.tsx';
import { PreviewWait } from '../../features/previews/PreviewWait.tsx';
import { useText } from '../../locales/use-text.ts';
import { Page } from './Page.tsx';
import { WithProject } from './WithProject.tsx';

export function PreviewPage(): ReactNode {
  const text = useText().previews;
  const { projectId = '', taskId, workstreamId = '' } = useParams();
  return (
    <WithProject>
      {(project) => (
        <Page width="reading" title={text.title} trail={<ProjectLink project={project} />}>
          <PreviewWait
            subject={taskId ? { projectId, taskId } : { projectId, workstreamId }}
            canWrite={roleAllows(project.role, 'developer')}
          />
        </Page>
      )}
    </WithProject>
  );
}
