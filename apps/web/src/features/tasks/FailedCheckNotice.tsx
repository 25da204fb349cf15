import { canMergePastCheck, excerpt, type Task } from '@rumo/contract';
import { Cluster, Disclosure, Muted, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { GitMerge, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { projectQuery } from '../../api/queries.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { ConfirmDialog } from '../../components/ConfirmButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { Output } from '../../components/Output.tsx';
import { causeOf } from '../../locales/failure-words.ts';
import { useText } from '../../locales/use-text.ts';
import { isWritten, useDraftComments } from './draft-comments.ts';
import { isCheckOfWorkstream, paramsOfTask } from './queries.ts';
import styles from './Task.module.css';

export function isHeldByCheck({ blocker }: Task): boolean {
  return blocker?.code === 'check_failed';
}

export function CheckAgainButton({ task, variant }: { task: Task; variant?: 'quiet' }): ReactNode {
  return (
    <ActionButton
      variant={variant}
      icon={ListChecks}
      action={() => api('checkTask', { params: paramsOfTask(task), body: {} })}
    >
      {useText().checks.checkAgain}
    </ActionButton>
  );
}

function MergePastDialog({ task, onClose }: { task: Task; onClose: () => void }): ReactNode {
  const { checks: text, review, delivery } = useText();
  const [comments] = useDraftComments(task);
  const unsent = comments.filter(isWritten).length;
  const addsFailures = (task.check?.newFailures ?? []).length > 0;
  const consequences = [
    addsFailures ? text.addsFailures : text.mergingPast.consequence,
    unsent > 0 && review.leavesUnsent(unsent),
  ];
  const body = { commit: task.commit ?? undefined, pastFailingCheck: true };
  return (
    <ConfirmDialog
      topic="tasks"
      words={
        isCheckOfWorkstream(task)
          ? delivery.allowing
          : { ...text.mergingPast, consequence: consequences.filter(Boolean).join(' ') }
      }
      onConfirm={() => api('mergeTask', { params: paramsOfTask(task), body })}
      onClose={onClose}
    />
  );
}

interface FailedCheckNoticeProps {
  task: Task;
  canWrite: boolean;
  /** Under the transcript the agent's words are just above, and beside the diff the check's output is just below. */
  view: 'activity' | 'changes';
  /** The Retry button, where there is one. */
  children?: ReactNode;
}

/** Why a task's check holds it back, whose failure that is, and the ways on. */
export function FailedCheckNotice({
  task,
  canWrite,
  view,
  children,
}: FailedCheckNoticeProps): ReactNode {
  const { checks: text, blockers, tasks, delivery } = useText();
  const { data: project } = useQuery(projectQuery(task.projectId));
  const { check, blocker } = task;
  const newFailures = check?.newFailures ?? [];
  const isMaintainer = project?.role === 'maintainer';
  const canMergePast = canWrite && canMergePastCheck(task);
  const isOfWorkstream = isCheckOfWorkstream(task);

  function cause(): string {
    if (isOfWorkstream)
      return children ? `${delivery.failsCheck} ${delivery.retryFixes}` : delivery.failsCheck;
    if (check?.baseFails) return newFailures.length > 0 ? text.baseFailsOtherwise : text.baseFails;
    if (task.isByHand) return canWrite ? text.failsByHand : causeOf(text.failsByHand);
    return children ? blockers.check_failed : causeOf(blockers.check_failed);
  }
  const actions = canWrite && (
    <Cluster>
      {children}
      <CheckAgainButton task={task} />
      {canMergePast && isMaintainer && (
        <DialogButton
          icon={GitMerge}
          dialog={(close) => <MergePastDialog task={task} onClose={close} />}
        >
          {isOfWorkstream ? delivery.allowing.confirm : text.mergePast}
        </DialogButton>
      )}
    </Cluster>
  );
  return (
    <Notice tone="danger" action={actions}>
      <p>{cause()}</p>
      {newFailures.length > 0 && <Output text={newFailures.join('\n')} />}
      {canMergePast && project && !isMaintainer && !isOfWorkstream && (
        <Muted>{text.maintainerMayMerge}</Muted>
      )}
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
