import { limits } from '@rumo/contract';
import { Cluster, TextField } from '@rumo/ui';
import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/client.ts';
import { useChange } from '../../../api/use-change.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { useAttachments } from '../../../components/attachments/use-attachments.ts';
import { WithAttachments } from '../../../components/attachments/WithAttachments.tsx';
import { DialogButton } from '../../../components/DialogButton.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { useText } from '../../../locales/use-text.ts';
import { paths } from '../../../navigation/paths.ts';
import { useSavedText } from '../../../signed-in/use-saved-text.ts';
import { paramsOfTask } from '../queries.ts';
import { MergeButtons, type MergeProps } from './MergeButtons.tsx';
import { type PlacedComments, toRequest } from './place-comments.ts';

interface VerdictProps extends Omit<MergeProps, 'merging'> {
  /** Null for a task that is blocked, which can only be sent back. */
  merging: MergeProps['merging'] | null;
  comments: PlacedComments;
  onSent: () => void;
}

const countOf = ({ placed, outdated }: PlacedComments): number => placed.length + outdated.length;

function RequestChangesDialog({
  task,
  comments,
  onSent,
  onClose,
}: Omit<VerdictProps, 'all' | 'merging'> & { onClose: () => void }): ReactNode {
  const text = useText().review;
  const navigate = useNavigate();
  const once = useIdempotencyKey();
  const [said, setSaid] = useSavedText(`changes to ${task.id}`);
  const attachments = useAttachments({
    projectId: task.projectId,
    savedAs: `attachments of changes to ${task.id}`,
    field: { text: said, limit: limits.messageCharacters, change: setSaid },
  });
  const send = useChange('tasks', async () => {
    const body = { ...toRequest(said, comments), attachmentIds: attachments.ids };
    await once(body, (idempotencyKey) =>
      api('requestChanges', { params: paramsOfTask(task), body, idempotencyKey }),
    );
    setSaid('');
    attachments.clear();
    onSent();
    await navigate(paths.taskActivity(task.sessionId, task));
  });
  return (
    <FormDialog
      title={text.requestChanges}
      submitLabel={text.sendToAgent}
      status={send}
      isIncomplete={attachments.isUploading}
      onSubmit={() => send.mutate()}
      onClose={onClose}
    >
      <WithAttachments attachments={attachments}>
        <TextField
          autoFocus
          rows={3}
          name="text"
          label={text.whatToChange}
          hint={text.commentsGoAlong(countOf(comments))}
          value={said}
          onChange={setSaid}
        />
      </WithAttachments>
    </FormDialog>
  );
}

export function Verdict({ task, all, merging, comments, onSent }: VerdictProps): ReactNode {
  const text = useText().review;
  const unsent = countOf(comments);
  return (
    <Cluster align="end">
      <DialogButton
        variant={unsent > 0 ? 'primary' : 'secondary'}
        icon={MessageSquare}
        dialog={(close) => <RequestChangesDialog {...{ task, comments, onSent }} onClose={close} />}
      >
        {text.requestChanges}
        {unsent > 0 && ` (${unsent})`}
      </DialogButton>
      {merging && <MergeButtons {...{ task, all, merging, unsent }} />}
    </Cluster>
  );
}
