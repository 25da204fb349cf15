import { canMergePastCheck, excerpt, type Task } from '@rumo/contract';
import { Cluster, Disclosure, Muted, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { GitMerge, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { projectQuery } from '../../api/queries.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { Output } from '../../components/Output.tsx';
import { useText } from '../../locales/use-text.ts';
import { ActionButton } from './ActionButton.tsx';
import { paramsOfTask } from './queries.ts';
import styles from './Task.module.css';

export function isHeldByCheck({ blocker }: Task): boolean {
  return blocker?.code === 'check_failed';
}

export function CheckAgainButton({ task }: { task: Task }): ReactNode {
  return (
    <ActionButton
      icon={ListChecks}
      action={() => api('checkTask', { params: paramsOfTask(task), body: {} })}
    >
      {useText().checks.checkAgain}
    </ActionButton>
  );
}

function MergePastButton({ task }: { task: Task }): ReactNode {
  const text = useText().checks;
  const addsFailures = (task.check?.newFailures ?? []).length > 0;
  const body = { commit: task.commit ?? undefined, pastFailingCheck: true };
  return (
    <ConfirmButton
      icon={GitMerge}
      topic="tasks"
      words={
        addsFailures ? { ...text.mergingPast, consequence: text.addsFailures } : text.mergingPast
      }
      onConfirm={() => api('mergeTask', { params: paramsOfTask(task), body })}
    >
      {text.mergePast}
    </ConfirmButton>
  );
}

interface FailedCheckNoticeProps {
  task: Task;
  canWrite: boolean;
  /** Under the transcript the agent's words are just above, and beside the diff the check's output is just below. */
  view: 'activity' | 'changes';
  /** More that the person can do. */
  children?: ReactNode;
}

/** Why a task's check holds it back, whose failure that is, and the ways on. */
export function FailedCheckNotice({
  task,
  canWrite,
  view,
  children,
}: FailedCheckNoticeProps): ReactNode {
  const { checks: text, blockers, tasks } = useText();
  const { data: project } = useQuery(projectQuery(task.projectId));
  const { check, blocker } = task;
  const newFailures = check?.newFailures ?? [];
  const isMaintainer = project?.role === 'maintainer';
  const canMergePast = canWrite && canMergePastCheck(task);
  const actions = canWrite && (
    <Cluster>
      {children}
      <CheckAgainButton task={task} />
      {canMergePast && isMaintainer && <MergePastButton task={task} />}
    </Cluster>
  );
  return (
    <Notice tone="danger" action={actions}>
      {!check?.baseFails && <p>{blockers.check_failed}</p>}
      {check?.baseFails && (
        <p>{newFailures.length > 0 ? text.baseFailsOtherwise : text.baseFails}</p>
      )}
      {newFailures.length > 0 && <Output text={newFailures.join('\n')} />}
      {canMergePast && project && !isMaintainer && <Muted>{text.maintainerMayMerge}</Muted>}
      {view === 'changes' && blocker?.reply && (
        <p className={styles.reply}>
          {text.changedNothing} <bdi>{excerpt(blocker.reply, 1000)}</bdi>
        </p>
      )}
      {view === 'activity' && blocker && (
        <Disclosure title={tasks.details}>
          <Output text={blocker.detail} />
        </Disclosure>
      )}
    </Notice>
  );
}
