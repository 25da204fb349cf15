import { type Project, roleAllows, type Workstream } from '@rumo/contract';
import { Cluster } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { paramsOfWorkstream, workstreamQuery } from '../../api/workstream-queries.ts';
import { BackToDashboard } from '../../components/BackToDashboard.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { lazyPart } from '../../components/NotLoaded.tsx';
import { ProjectLink } from '../../components/ProjectLink.tsx';
import { TabLinks } from '../../components/TabLinks.tsx';
import { workstreamTitle } from '../../components/workstream-facts.ts';
import { PreviewControls } from '../../features/previews/PreviewControls.tsx';
import { hostOf } from '../../features/projects/guess-forge.ts';
import { BoardLink } from '../../features/tasks/BoardLink.tsx';
import { WorkstreamTasks } from '../../features/tasks/WorkstreamTasks.tsx';
import { Delivery } from '../../features/workstreams/Delivery.tsx';
import { PullRequestCard } from '../../features/workstreams/PullRequestCard.tsx';
import { StatusNotice } from '../../features/workstreams/StatusNotice.tsx';
import { WorkstreamActions } from '../../features/workstreams/WorkstreamActions.tsx';
import { WorkstreamFacts } from '../../features/workstreams/WorkstreamFacts.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { NotFoundPage } from './NotFoundPage.tsx';
import { Page } from './Page.tsx';
import { WithProject } from './WithProject.tsx';

const WorkstreamDiff = lazyPart(() => import('../../features/tasks/review/WorkstreamDiff.tsx'));

function WorkstreamView(props: { project: Project; workstream: Workstream }): ReactNode {
  const text = useText();
  const { project, workstream } = props;
  const canWrite = roleAllows(project.role, 'developer');
  const home = paths.workstream(project.id, workstream.id);
  const views = [
    { to: home, title: text.workstreams.overview, end: true },
    { to: paths.workstreamChanges(project.id, workstream.id), title: text.workstreams.wholeDiff },
  ];
  const trail = (
    <>
      <BackToDashboard />
      <ProjectLink project={project} />
      <BoardLink projectId={project.id} />
    </>
  );
  const actions = workstream.status === 'open' && (
    <Cluster>
      <PreviewControls subject={paramsOfWorkstream(workstream)} />
      {canWrite && <WorkstreamActions {...props} />}
    </Cluster>
  );
  const overview = (
    <>
      <StatusNotice workstream={workstream} canWrite={canWrite} />
      <PullRequestCard {...props} />
      <Delivery {...props} isRemote={hostOf(project.source ?? '') !== undefined} />
      <WorkstreamTasks {...props} />
    </>
  );
  return (
    <Page
      width="reading"
      title={workstreamTitle(workstream, text)}
      trail={trail}
      subtitle={<WorkstreamFacts workstream={workstream} />}
      actions={actions}
    >
      <TabLinks label={text.workstreams.views} links={views} />
      <Routes>
        <Route index element={overview} />
        <Route path="changes" element={<WorkstreamDiff workstream={workstream} />} />
        <Route path="*" element={<Navigate replace to={home} />} />
      </Routes>
    </Page>
  );
}

export function WorkstreamPage(): ReactNode {
  const { projectId = '', workstreamId = '' } = useParams();
  const query = useQuery(workstreamQuery(projectId, workstreamId));
  return (
    <WithProject>
      {(project) => (
        <Loaded query={query} missing={<NotFoundPage thing="page" />}>
          {(workstream) => (
            <WorkstreamView key={workstream.id} project={project} workstream={workstream} />
          )}
        </Loaded>
      )}
    </WithProject>
  );
}
