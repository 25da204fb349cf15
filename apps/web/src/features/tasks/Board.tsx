import {
  type Execution,
  isAtWork,
  isIdle,
  type Project,
  roleAllows,
  type Session,
  sessionLabel,
  type Task,
  type Workstream,
} from '@rumo/contract';
import { Cluster, EmptyState, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Kanban, Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { paramsOf } from '../../api/queries.ts';
import { workstreamsQuery } from '../../api/workstream-queries.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { NoCheckNotice } from '../../components/NoCheckNotice.tsx';
import { isInUse } from '../../components/workstream-facts.ts';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { AddTaskButton } from './AddTaskButton.tsx';
import styles from './Board.module.css';
import { BreakerNotice } from './BreakerNotice.tsx';
import { executionQuery, tasksQuery } from './queries.ts';
import { WorkstreamGroups } from './WorkstreamGroups.tsx';

interface BoardProps {
  session: Session;
  project: Project;
}

function activate({ id: sessionId, projectId }: Session): Promise<unknown> {
  return api('activateExecution', { params: { projectId }, body: { sessionId } });
}

function Toolbar({ session, project, tasks }: BoardProps & { tasks: Task[] }): ReactNode {
  const text = useText().tasks;
  const isBusy = tasks.some(isAtWork);
  const hasIdle = tasks.some(isIdle);
  return (
    <Cluster align="end">
      {hasIdle && (
        <ActionButton icon={Play} action={() => activate(session)}>
          {text.resume}
        </ActionButton>
      )}
      {isBusy && (
        <ActionButton
          icon={Square}
          action={() => api('stopTurns', { params: paramsOf(session), body: {} })}
        >
          {text.stopAll}
        </ActionButton>
      )}
      <AddTaskButton project={project} tasks={tasks} />
    </Cluster>
  );
}

function BoardContent({
  session,
  project,
  tasks,
  workstreams,
  execution,
}: BoardProps & { tasks: Task[]; workstreams: Workstream[]; execution: Execution }): ReactNode {
  const text = useText().tasks;
  const canWrite = roleAllows(project.role, 'developer') && session.status === 'active';
  const home = execution.session;
  const executes = home?.id === session.id;
  // Work outlasts the session that ran it, so the one that executes now shows all of it.
  const shown = workstreams.filter(
    (workstream) =>
      (executes && isInUse(workstream)) ||
      tasks.some(({ workstreamId }) => workstreamId === workstream.id),
  );

  function empty(): ReactNode {
    if (home && !executes) {
      return (
        <EmptyState icon={Kanban} {...text.elsewhere}>
          <Link to={paths.board(home.id)}>
            <bdi>{sessionLabel(home)}</bdi>
          </Link>
        </EmptyState>
      );
    }
    return (
      <EmptyState icon={Kanban} {...(executes ? text.empty : text.notActivated)}>
        {canWrite && !executes && (
          <ActionButton icon={Play} action={() => activate(session)}>
            {text.activate}
          </ActionButton>
        )}
      </EmptyState>
    );
  }

  return (
    <Stack>
      {executes && <BreakerNotice projectId={project.id} canWrite={canWrite} />}
      {executes && <NoCheckNotice projectId={project.id} />}
      {executes && canWrite && <Toolbar session={session} project={project} tasks={tasks} />}
      {shown.length > 0 ? <WorkstreamGroups workstreams={shown} tasks={tasks} /> : empty()}
    </Stack>
  );
}

export function Board(props: BoardProps): ReactNode {
  const tasksLoaded = useQuery(tasksQuery(props.session));
  const workstreamsLoaded = useQuery(workstreamsQuery(props.project.id));
  const executionLoaded = useQuery(executionQuery(props.project.id));
  return (
    <div className={styles.board}>
      <Loaded query={tasksLoaded}>
        {(tasks) => (
          <Loaded query={executionLoaded}>
            {(execution) => (
              <Loaded query={workstreamsLoaded}>
                {(workstreams) => (
                  <BoardContent {...props} {...{ tasks, workstreams, execution }} />
                )}
              </Loaded>
            )}
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}
