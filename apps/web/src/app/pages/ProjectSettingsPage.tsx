import { Stack } from '@rumo/ui';
import type { ReactNode } from 'react';
import { BackToDashboard } from '../../components/BackToDashboard.tsx';
import { ProjectLink } from '../../components/ProjectLink.tsx';
import { AllowedCommands } from '../../features/projects/AllowedCommands.tsx';
import { AllowedHosts } from '../../features/projects/AllowedHosts.tsx';
import { DeleteProject } from '../../features/projects/DeleteProject.tsx';
import { ForgeSettings } from '../../features/projects/ForgeSettings.tsx';
import { Members } from '../../features/projects/Members.tsx';
import { ProjectDetails } from '../../features/projects/ProjectDetails.tsx';
import { ProjectHome } from '../../features/projects/ProjectHome.tsx';
import { RoleConnections } from '../../features/projects/RoleConnections.tsx';
import { WorkSettingsForm } from '../../features/projects/WorkSettingsForm.tsx';
import { useText } from '../../locales/use-text.ts';
import { Page } from './Page.tsx';
import { WithProject } from './WithProject.tsx';

export function ProjectSettingsPage(): ReactNode {
  const text = useText().projects;
  return (
    <WithProject>
      {(project) => (
        <Page
          width="reading"
          title={text.settings}
          trail={
            <>
              <BackToDashboard />
              <ProjectLink project={project} />
            </>
          }
        >
          <Stack gap="wide">
            {project.role === 'maintainer' && <ProjectDetails project={project} />}
            {project.role === 'maintainer' && <ForgeSettings project={project} />}
            {project.role === 'maintainer' && <RoleConnections project={project} />}
            {project.role === 'maintainer' && <WorkSettingsForm project={project} />}
            {project.role === 'maintainer' && <AllowedHosts project={project} />}
            {project.role === 'maintainer' && <AllowedCommands project={project} />}
            <ProjectHome project={project} />
            <Members project={project} />
            {project.role === 'maintainer' && <DeleteProject project={project} />}
          </Stack>
        </Page>
      )}
    </WithProject>
  );
}
