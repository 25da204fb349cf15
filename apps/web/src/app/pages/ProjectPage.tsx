import type { Project, SessionKind } from '@rumo/contract';
import { buttonClass, Cluster, type TabItem } from '@rumo/ui';
import { ChartColumn, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { BackToDashboard } from '../../components/BackToDashboard.tsx';
import { kindIcons } from '../../components/KindBadge.tsx';
import { lazyPart } from '../../components/NotLoaded.tsx';
import { UrlTabs } from '../../components/UrlTabs.tsx';
import { ProjectFacts } from '../../features/projects/ProjectFacts.tsx';
import { NewSessionButton } from '../../features/sessions/NewSessionButton.tsx';
import { SessionList } from '../../features/sessions/SessionList.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { Page } from './Page.tsx';
import { WithProject } from './WithProject.tsx';

const Usage = lazyPart(() => import('../../features/usage/Usage.tsx'));

function ProjectView({ project }: { project: Project }): ReactNode {
  const { projects: text, kinds, chart } = useText();
  function tab(id: keyof typeof text.tabs, kind?: SessionKind): TabItem {
    const panel = <SessionList projectId={project.id} kind={kind} />;
    return {
      id,
      title: text.tabs[id],
      note: kind && kinds[kind].title,
      icon: kind && kindIcons[kind],
      panel,
    };
  }

  const usage = {
    id: 'usage',
    title: chart.title,
    icon: ChartColumn,
    panel: <Usage projectId={project.id} />,
  };

  const actions = (
    <Cluster>
      <Link to={paths.projectSettings(project.id)} className={buttonClass()}>
        <Settings2 />
        {text.settings}
      </Link>
      <NewSessionButton projects={[project]} />
    </Cluster>
  );
  return (
    <Page
      width="reading"
      title={project.name}
      trail={<BackToDashboard />}
      subtitle={<ProjectFacts project={project} />}
      actions={actions}
    >
      <UrlTabs
        label={text.sessions}
        tabs={[tab('all'), tab('chat', 'consultiva'), tab('criativo', 'criativa'), usage]}
      />
    </Page>
  );
}

export function ProjectPage(): ReactNode {
  return <WithProject>{(project) => <ProjectView project={project} />}</WithProject>;
}
