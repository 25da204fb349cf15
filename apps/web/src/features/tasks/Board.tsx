import {
  type Execution,
  isAtWork,
  isIdle,
  type Project,
  roleAllows,
  type Session,
  sessionLabel,
  type Task,
} from '@rumo/contract';
import { Cluster, EmptyState, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Kanban, Play, Plus, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { paramsOf } from '../../api/queries.ts';
import { DialogButton } from '../../components/DialogButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { NoCheckNotice } from '../../components/NoCheckNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { ActionButton } from './ActionButton.tsx';
import { AddTaskDialog } from './AddTaskDialog.tsx';
import styles from './Board.module.css';
import { BoardColumns } from './BoardColumns.tsx';
import { BreakerNotice } from './BreakerNotice.tsx';
import { DeliveryPanel } from './DeliveryPanel.tsx';
import { executionQuery, tasksQuery } from './queries.ts';

interface BoardProps {
  session: Session;
  project: Project;
}

function activate({ id: sessionId, projectId }: Session): Promise<unknown> {
  return api('activateExecution', { params: { projectId }, body: { sessionId } });
}

function Toolbar({ session, tasks }: { session: Session; tasks: Task[] }): ReactNode {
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
      <DialogButton
        icon={Plus}
        dialog={(close) => (
          <AddTaskDialog projectId={session.projectId} tasks={tasks} onClose={close} />
        )}
      >
        {text.add}
      </DialogButton>
    </Cluster>
  );
}

function BoardContent({
  session,
  project,
  tasks,
  execution,
}: BoardProps & { tasks: Task[]; execution: Execution }): ReactNode {
  const text = useText().tasks;
  const canWrite = roleAllows(project.role, 'developer') && session.status === 'active';
  const home = execution.session;
  const executes = home?.id === session.id;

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
      {(executes || (!home && tasks.length > 0)) && (
        <DeliveryPanel project={project} execution={execution} />
      )}
      {executes && canWrite && <Toolbar session={session} tasks={tasks} />}
      {tasks.length > 0 ? <BoardColumns tasks={tasks} /> : empty()}
    </Stack>
  );
}

export function Board(props: BoardProps): ReactNode {
  const tasksLoaded = useQuery(tasksQuery(props.session));
  const executionLoaded = useQuery(executionQuery(props.project.id));
  return (
    <div className={styles.board}>
      <Loaded query={tasksLoaded}>
        {(tasks) => (
          <Loaded query={executionLoaded}>
            {(execution) => <BoardContent {...props} tasks={tasks} execution={execution} />}
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}
