import { isFinished, type Task } from '@rumo/contract';
import { buttonClass, Disclosure, Muted, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { Output } from '../../components/Output.tsx';
import { causeOf, detailOf } from '../../locales/failure-words.ts';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { ApprovalRequest } from './ApprovalRequest.tsx';
import { BreakerNotice } from './BreakerNotice.tsx';
import { CheckAgainButton, FailedCheckNotice, isHeldByCheck } from './FailedCheckNotice.tsx';
import { changedNothing, executionQuery, isCheckOfWorkstream, paramsOfTask } from './queries.ts';

function WhyQueued({
  task,
  all,
  canWrite,
}: {
  task: Task;
  all: Task[];
  canWrite: boolean;
}): ReactNode {
  const text = useText().tasks;
  const { data: execution } = useQuery(executionQuery(task.projectId));
  const awaited = all.filter((each) => task.dependsOn.includes(each.id) && !isFinished(each));
  return (
    <>
      <BreakerNotice projectId={task.projectId} canWrite={canWrite} />
      {awaited.length > 0 ? (
        <Notice>{text.waitsFor(awaited.map(({ number }) => number))}</Notice>
      ) : (
        !execution?.breakerTripped && <Notice>{text.waitsForPlace}</Notice>
      )}
    </>
  );
}

/** What the task is waiting for, and what a person can do about it. */
export function TaskNotice({
  task,
  all,
  canWrite,
}: {
  task: Task;
  all: Task[];
  canWrite: boolean;
}): ReactNode {
  const text = useText();
  const retry = canWrite && (
    <ActionButton
      icon={RotateCcw}
      action={() => api('retryTask', { params: paramsOfTask(task), body: {} })}
    >
      {text.conversation.retry}
    </ActionButton>
  );
  switch (task.status) {
    case 'queued':
      return <WhyQueued task={task} all={all} canWrite={canWrite} />;
    case 'awaiting_approval':
      return <ApprovalRequest task={task} canWrite={canWrite} />;
    case 'in_review': {
      if (isCheckOfWorkstream(task))
        return <Notice tone="success">{text.delivery.passesCheck}</Notice>;
      if (changedNothing(task)) return <Notice>{text.review.changedNothing}</Notice>;
      const review = (
        <Link to={paths.task(task.sessionId, task)} className={buttonClass('primary')}>
          {text.review.open}
        </Link>
      );
      return (
        <Notice tone="success" action={review}>
          {text.review.ready}
        </Notice>
      );
    }
    case 'blocked':
      // The question's own form is just above.
      if (task.blocker?.code === 'question') return null;
      if (task.blocker?.code === 'worktree_edited')
        return (
          <Notice action={canWrite && <CheckAgainButton task={task} />}>
            {text.blockers.worktree_edited}
          </Notice>
        );
      if (isHeldByCheck(task))
        return (
          <FailedCheckNotice task={task} canWrite={canWrite} view="activity">
            {retry}
          </FailedCheckNotice>
        );
      return (
        task.blocker && (
          <Notice tone={task.blocker.code === 'stopped' ? 'info' : 'danger'} action={retry}>
            <p>
              {retry ? text.blockers[task.blocker.code] : causeOf(text.blockers[task.blocker.code])}
            </p>
            {task.blocker.detail.includes('\n') ? (
              <Disclosure title={text.tasks.details}>
                <Output text={task.blocker.detail} />
              </Disclosure>
            ) : (
              <Muted>{detailOf(task.blocker, text)}</Muted>
            )}
          </Notice>
        )
      );
    case 'cancelled':
      return (
        <Notice action={retry}>
          {task.isReverted ? text.workstreams.isTakenBack : text.tasks.cancelled}
        </Notice>
      );
    default:
      return null;
  }
}
