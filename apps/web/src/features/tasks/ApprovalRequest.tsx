import { type Approval, listAll, type Task } from '@rumo/contract';
import { Cluster, Muted, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Output } from '../../components/Output.tsx';
import { useText } from '../../locales/use-text.ts';
import { useSavedText } from '../../signed-in/use-saved-text.ts';
import styles from './Task.module.css';

function DenyDialog({
  approval: { id: approvalId, projectId },
  onClose,
}: {
  approval: Approval;
  onClose: () => void;
}): ReactNode {
  const text = useText().approvals;
  const [reason, setReason] = useSavedText(`reason to deny ${approvalId}`);
  const deny = useChange('tasks', () =>
    api('decideApproval', {
      params: { projectId, approvalId },
      body: { decision: 'deny', reason },
    }),
  );
  return (
    <FormDialog
      title={text.denyTitle}
      submitLabel={text.deny}
      status={deny}
      onSubmit={() => deny.mutate()}
      onClose={onClose}
    >
      <TextField
        autoFocus
        rows={2}
        name="reason"
        label={text.reason}
        hint={text.reasonHint}
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}

/** What a person approves must be what runs, so characters that hide or reorder text are spelled out. */
function visible(command: string): string {
  return command.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (character) => `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}›`,
  );
}

export function ApprovalRequest({ task, canWrite }: { task: Task; canWrite: boolean }): ReactNode {
  const text = useText().approvals;
  const { projectId } = task;
  const { data: approvals } = useQuery({
    queryKey: ['tasks', projectId, 'approvals'],
    queryFn: () => listAll((query) => api('listApprovals', { params: { projectId }, query })),
  });
  const approval = approvals?.find(({ taskId }) => taskId === task.id);
  if (!approval) return null;
  const { id: approvalId, command, cause, sandboxProblem } = approval;
  const approve = (always: boolean) => () =>
    api('decideApproval', {
      params: { projectId, approvalId },
      body: { decision: 'approve', always },
    });

  return (
    <fieldset key={approvalId} aria-label={text.title} className={styles.approval}>
      <strong>{text.causes[cause]}</strong>
      <Output text={visible(command)} />
      {approval.callSeq === null && <p>{text.projectCommand}</p>}
      {sandboxProblem !== null && <Muted>{text.getSandbox(sandboxProblem)}</Muted>}
      {canWrite && (
        <Cluster align="end">
          <DialogButton dialog={(close) => <DenyDialog approval={approval} onClose={close} />}>
            {text.deny}
          </DialogButton>
          {cause !== 'no_sandbox' && (
            <ActionButton action={approve(true)}>{text.always}</ActionButton>
          )}
          <ActionButton variant="primary" action={approve(false)}>
            {text.approve}
          </ActionButton>
        </Cluster>
      )}
    </fieldset>
  );
}
