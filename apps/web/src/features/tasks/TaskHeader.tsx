import { isAtWork, isFinished, type Task } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { Ban, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { workstreamQuery } from '../../api/workstream-queries.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { TabLinks } from '../../components/TabLinks.tsx';
import { TaskStatusBadge } from '../../components/TaskStatusBadge.tsx';
import { WorkstreamLink } from '../../components/WorkstreamLink.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { CheckoutButton } from './CheckoutButton.tsx';
import { paramsOfTask } from './queries.ts';
import { StopButton } from './StopButton.tsx';
import styles from './Task.module.css';

interface TaskHeaderProps {
  task: Task;
  canWrite: boolean;
  /** Controls that other features have for the task. */
  children: ReactNode;
}

export function TaskHeader({ task, canWrite, children }: TaskHeaderProps): ReactNode {
  const { tasks: text, workstreams, common } = useText();
  const { projectId, sessionId } = task;
  const { data: workstream } = useQuery(workstreamQuery(projectId, task.workstreamId));
  const isOwnChange = task.origin !== 'conflict' && task.commit !== task.baseCommit;
  const canTakeBack =
    canWrite && task.status === 'merged' && isOwnChange && workstream?.status === 'open';
  const links = [
    { to: paths.taskActivity(sessionId, task), title: text.activity, end: true },
    { to: paths.taskChanges(sessionId, task), title: text.changes },
  ];
  return (
    <div data-chrome="task" className={styles.header}>
      <div className={styles.top}>
        <p className={styles.workstream}>
          {workstream && <WorkstreamLink workstream={workstream} />}
        </p>
        {children}
        <CheckoutButton task={task} />
      </div>
      <h2>
        <span className={styles.number}>{task.number}</span> <bdi>{task.title}</bdi>
      </h2>
      <TaskStatusBadge task={task} />
      <div className={styles.views}>
        <TabLinks label={text.taskViews} links={links} />
        {canWrite && isAtWork(task) && <StopButton task={task} />}
        {canWrite && !isFinished(task) && (
          <ConfirmButton
            variant="quiet"
            icon={Ban}
            aria-label={text.cancel}
            topic="tasks"
            words={text.cancelling(task.title)}
            onConfirm={() => api('cancelTask', { params: paramsOfTask(task), body: {} })}
          >
            {common.cancel}
          </ConfirmButton>
        )}
        {canTakeBack && (
          <ConfirmButton
            variant="quiet"
            icon={Undo2}
            topic="tasks"
            words={workstreams.takingBack(task.title)}
            onConfirm={() => api('revertTask', { params: paramsOfTask(task), body: {} })}
          >
            {workstreams.takeBack}
          </ConfirmButton>
        )}
      </div>
    </div>
  );
}
