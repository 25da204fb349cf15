import { isAtWork, isFinished, type Task } from '@rumo/contract';
import { Ban, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { TabLinks } from '../../components/TabLinks.tsx';
import { TaskStatusBadge } from '../../components/TaskStatusBadge.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { ActionButton } from './ActionButton.tsx';
import { paramsOfTask } from './queries.ts';
import styles from './Task.module.css';

export function TaskHeader({ task, canWrite }: { task: Task; canWrite: boolean }): ReactNode {
  const { tasks: text, composer, common } = useText();
  const { projectId, sessionId, id: taskId } = task;
  const links = [
    { to: paths.taskActivity(sessionId, task), title: text.activity, end: true },
    { to: paths.taskChanges(sessionId, task), title: text.changes },
  ];
  return (
    <div data-chrome="task" className={styles.header}>
      <h2>
        <span className={styles.number}>{task.number}</span> <bdi>{task.title}</bdi>
      </h2>
      <TaskStatusBadge task={task} />
      <div className={styles.views}>
        <TabLinks label={text.taskViews} links={links} />
        {canWrite && isAtWork(task) && (
          <ActionButton
            variant="quiet"
            icon={Square}
            action={() => api('stopTurns', { params: { projectId, sessionId }, body: { taskId } })}
          >
            {composer.stop}
          </ActionButton>
        )}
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
      </div>
    </div>
  );
}
