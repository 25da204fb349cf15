import { isFinished, type Session, type Task } from '@rumo/contract';
import { EmptyState } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Kanban } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../../components/Loaded.tsx';
import { lazyPart } from '../../components/NotLoaded.tsx';
import { Conversation } from '../../features/conversation/Conversation.tsx';
import type { SessionLog } from '../../features/conversation/use-session-log.ts';
import { PreviewControls } from '../../features/previews/PreviewControls.tsx';
import { tasksQuery } from '../../features/tasks/queries.ts';
import { RefusedHostsNotice } from '../../features/tasks/RefusedHostsNotice.tsx';
import { TaskHeader } from '../../features/tasks/TaskHeader.tsx';
import { TaskNotice } from '../../features/tasks/TaskNotice.tsx';
import { useText } from '../../locales/use-text.ts';

const Review = lazyPart(() => import('../../features/tasks/review/Review.tsx'));

interface TaskPageProps {
  session: Session;
  log: SessionLog;
  canWrite: boolean | undefined;
  view: 'activity' | 'changes';
}

/** One task, inside its session's page. */
export function TaskPage({ session, log, canWrite, view }: TaskPageProps): ReactNode {
  const text = useText().tasks;
  const { number } = useParams();
  const canSteer = canWrite === true && session.status === 'active';

  function show(all: Task[]): ReactNode {
    const task = all.find((each) => String(each.number) === number);
    if (!task) return <EmptyState icon={Kanban} {...text.missing} />;
    return (
      <Fragment key={task.id}>
        <TaskHeader task={task} canWrite={canSteer}>
          {task.commit !== null && !isFinished(task) && (
            <PreviewControls subject={{ projectId: task.projectId, taskId: task.id }} />
          )}
        </TaskHeader>
        {view === 'changes' ? (
          <Review task={task} all={all} canWrite={canSteer} />
        ) : (
          <Conversation session={session} log={log} canWrite={canWrite} task={task}>
            <RefusedHostsNotice task={task} />
            <TaskNotice task={task} all={all} canWrite={canSteer} />
          </Conversation>
        )}
      </Fragment>
    );
  }
  return <Loaded query={useQuery(tasksQuery(session))}>{show}</Loaded>;
}
