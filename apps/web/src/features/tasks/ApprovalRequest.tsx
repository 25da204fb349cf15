import {
  type ApprovalDecision,
  listAll,
  type Session,
  type SessionApproval,
  type Task,
} from '@rumo/contract';
import { Cluster, Muted, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { paramsOf } from '../../api/queries.ts';
import { useChange } from '../../api/use-change.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Output } from '../../components/Output.tsx';
import { useText } from '../../locales/use-text.ts';
import { useSavedText } from '../../signed-in/use-saved-text.ts';
import styles from './Task.module.css';

function decide(approval: SessionApproval, body: ApprovalDecision): Promise<unknown> {
  const { id: approvalId, projectId, sessionId } = approval;
  return 'taskId' in approval
    ? api('decideApproval', { params: { projectId, approvalId }, body })
    : api('decideConversationApproval', { params: { projectId, sessionId, approvalId }, body });
}

function DenyDialog({
  approval,
  onClose,
}: {
  approval: SessionApproval;
  onClose: () => void;
}): ReactNode {
  const text = useText().approvals;
  const [reason, setReason] = useSavedText(`reason to deny ${approval.id}`);
  const deny = useChange('tasks', () => decide(approval, { decision: 'deny', reason }));
  return (
    <FormDialog
      title={approval.cause === 'mcp_tool' ? text.denyCallTitle : text.denyTitle}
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

function Request({
  approval,
  canWrite,
}: {
  approval: SessionApproval;
  canWrite: boolean;
}): ReactNode {
  const text = useText().approvals;
  const { command, cause, callSeq, sandboxProblem } = approval;
  const isCommand = cause !== 'mcp_tool';
  return (
    <fieldset aria-label={text.title} className={styles.approval}>
      <strong>{text.causes[cause]}</strong>
      <Output text={visible(command)} />
      {isCommand && callSeq === null && <p>{text.projectCommand}</p>}
      {sandboxProblem !== null && <Muted>{text.getSandbox(sandboxProblem)}</Muted>}
      {canWrite && (
        <Cluster align="end">
          <DialogButton dialog={(close) => <DenyDialog approval={approval} onClose={close} />}>
            {text.deny}
          </DialogButton>
          {isCommand && cause !== 'no_sandbox' && (
            <ActionButton action={() => decide(approval, { decision: 'approve', always: true })}>
              {text.always}
            </ActionButton>
          )}
          <ActionButton variant="primary" action={() => decide(approval, { decision: 'approve' })}>
            {text.approve}
          </ActionButton>
        </Cluster>
      )}
    </fieldset>
  );
}

export function ApprovalRequest({ task, canWrite }: { task: Task; canWrite: boolean }): ReactNode {
  const { projectId } = task;
  const { data: approvals } = useQuery({
    queryKey: ['tasks', projectId, 'approvals'],
    queryFn: () => listAll((query) => api('listApprovals', { params: { projectId }, query })),
  });
  const approval = approvals?.find(({ taskId }) => taskId === task.id);
  return approval && <Request key={approval.id} approval={approval} canWrite={canWrite} />;
}

/** A conversation has one turn at a time, so at most one request waits. */
export function ConversationApproval({
  session,
  canWrite,
}: {
  session: Session;
  canWrite: boolean;
}): ReactNode {
  const { data } = useQuery({
    queryKey: ['tasks', session.projectId, 'approvals', session.id],
    queryFn: () => api('listConversationApprovals', { params: paramsOf(session), query: {} }),
  });
  const approval = data?.items[0];
  return approval && <Request key={approval.id} approval={approval} canWrite={canWrite} />;
}
