import { Section, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { projectsQuery } from '../../api/queries.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { NoModelNotice } from '../../components/NoModelNotice.tsx';
import { ServerKeysNotice } from '../../features/accounts/ServerKeysNotice.tsx';
import { RefusedMessages } from '../../features/conversation/composer/UnsentMessages.tsx';
import { AddProjectButton } from '../../features/projects/AddProjectButton.tsx';
import { FirstSteps } from '../../features/projects/FirstSteps.tsx';
import { ProjectList } from '../../features/projects/ProjectList.tsx';
import { NewSessionButton } from '../../features/sessions/NewSessionButton.tsx';
import { RecentSessions } from '../../features/sessions/RecentSessions.tsx';
import { NeedsYou } from '../../features/tasks/NeedsYou.tsx';
import { useText } from '../../locales/use-text.ts';
import { useRememberDashboard } from '../../navigation/last-dashboard.ts';
import styles from './Page.module.css';
import { Page } from './Page.tsx';

export function DashboardPage(): ReactNode {
  const text = useText().dashboard;
  const query = useQuery(projectsQuery);
  useRememberDashboard();
  return (
    <Page title={text.title} actions={<NewSessionButton projects={query.data ?? []} />}>
      <RefusedMessages />
      <ServerKeysNotice />
      <Loaded query={query}>
        {(projects) =>
          projects.length === 0 ? (
            <FirstSteps />
          ) : (
            <div className={styles.columns}>
              <Stack gap="wide">
                <NeedsYou projects={projects} />
                <Section title={text.recentSessions}>
                  <RecentSessions projects={projects} />
                </Section>
              </Stack>
              <Section title={text.projects} action={<AddProjectButton variant="quiet" />}>
                <ProjectList projects={projects} />
                <NoModelNotice />
              </Section>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
