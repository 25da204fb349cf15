import { parseTag, roleAllows, type Session, sessionLabel } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { projectQuery, sessionQuery } from '../../api/queries.ts';
import { BackToDashboard } from '../../components/BackToDashboard.tsx';
import { DocumentTitle } from '../../components/DocumentTitle.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { ProjectLink } from '../../components/ProjectLink.tsx';
import { Conversation } from '../../features/conversation/Conversation.tsx';
import { FollowSession } from '../../features/conversation/FollowSession.tsx';
import { SessionTools } from '../../features/mcp/SessionTools.tsx';
import { SessionActions } from '../../features/sessions/SessionActions.tsx';
import { SessionMenu } from '../../features/sessions/SessionMenu.tsx';
import { SessionTitle } from '../../features/sessions/SessionTitle.tsx';
import { ConversationApproval } from '../../features/tasks/ApprovalRequest.tsx';
import { Board } from '../../features/tasks/Board.tsx';
import { SessionTabs } from '../../features/tasks/SessionTabs.tsx';
import { paths } from '../../navigation/paths.ts';
import { NotFoundPage } from './NotFoundPage.tsx';
import styles from './SessionPage.module.css';
import { TaskPage } from './TaskPage.tsx';

function Frame({
  trail,
  title,
  children,
}: {
  trail?: ReactNode;
  title?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <main id="main" className={styles.page}>
      <div className={styles.header}>
        <nav className={styles.trail}>
          <BackToDashboard />
          {trail}
        </nav>
        {title}
      </div>
      {children}
    </main>
  );
}

function SessionView({ session }: { session: Session }): ReactNode {
  const { data: project } = useQuery(projectQuery(session.projectId));
  const canWrite = project && roleAllows(project.role, 'developer');
  const trail = (
    <>
      {project && <ProjectLink project={project} />}
      <SessionTools session={session} />
    </>
  );
  const approval = session.kind === 'criativa' && (
    <ConversationApproval session={session} canWrite={canWrite ?? false} />
  );
  const title = (
    <>
      <SessionTitle session={session} canRename={canWrite ?? false}>
        {project && <SessionActions session={session} role={project.role} />}
        <SessionMenu session={session} />
      </SessionTitle>
      {session.kind === 'criativa' && <SessionTabs session={session} canWrite={canWrite} />}
    </>
  );
  return (
    <Frame trail={trail} title={title}>
      <DocumentTitle page={sessionLabel(session)} />
      <FollowSession session={session}>
        {(log) => (
          <Routes>
            <Route
              index
              element={<Conversation {...{ session, log, canWrite }}>{approval}</Conversation>}
            />
            {session.kind === 'criativa' && (
              <Route path="tasks">
                <Route index element={project && <Board session={session} project={project} />} />
                <Route
                  path=":number"
                  element={<TaskPage view="activity" {...{ session, log, canWrite }} />}
                />
                <Route
                  path=":number/changes"
                  element={<TaskPage view="changes" {...{ session, log, canWrite }} />}
                />
              </Route>
            )}
            <Route path="*" element={<Navigate replace to={paths.session(session.id)} />} />
          </Routes>
        )}
      </FollowSession>
    </Frame>
  );
}

export function SessionPage(): ReactNode {
  const { tag = '' } = useParams();
  const query = useQuery(sessionQuery(parseTag(tag) ?? tag));
  return (
    <Loaded
      query={query}
      missing={<NotFoundPage thing="session" />}
      frame={(state) => <Frame>{state}</Frame>}
    >
      {(session) => <SessionView key={session.id} session={session} />}
    </Loaded>
  );
}
