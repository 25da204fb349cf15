import type { LineComment, Task } from '@rumo/contract';
import { Cluster, TextField } from '@rumo/ui';
import { GitMerge, MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/client.ts';
import { useChange } from '../../../api/use-change.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { DialogButton } from '../../../components/DialogButton.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { useText } from '../../../locales/use-text.ts';
import { paths } from '../../../navigation/paths.ts';
import { ActionButton } from '../ActionButton.tsx';
import { paramsOfTask } from '../queries.ts';

interface VerdictProps {
  task: Task;
  /** The commit whose diff is on screen. */
  commit: string;
  comments: LineComment[];
}

function RequestChangesDialog({
  task,
  comments,
  onClose,
}: Omit<VerdictProps, 'commit'> & { onClose: () => void }): ReactNode {
  const text = useText().review;
  const navigate = useNavigate();
  const once = useIdempotencyKey();
  const send = useChange('tasks', async (said: string) => {
    const body = { text: said, comments };
    await once(body, (idempotencyKey) =>
      api('requestChanges', { params: paramsOfTask(task), body, idempotencyKey }),
    );
    await navigate(paths.taskActivity(task.sessionId, task));
  });
  return (
    <FormDialog
      title={text.requestChanges}
      submitLabel={text.sendToAgent}
      status={send}
      onSubmit={(field) => send.mutate(field('text'))}
      onClose={onClose}
    >
      <TextField
        autoFocus
        rows={3}
        name="text"
        label={text.whatToChange}
        hint={text.commentsGoAlong(comments.length)}
      />
    </FormDialog>
  );
}

export function Verdict({ task, commit, comments }: VerdictProps): ReactNode {
  const text = useText().review;
  const navigate = useNavigate();
  async function merge(): Promise<void> {
    const from = location.pathname;
    const { status } = await api('mergeTask', { params: paramsOfTask(task), body: { commit } });
    // A merge can take a while, and the person may have moved on.
    if (location.pathname === from)
      await navigate(
        status === 'merged'
          ? paths.board(task.sessionId)
          : paths.taskActivity(task.sessionId, task),
      );
  }
  const hasComments = comments.length > 0;
  return (
    <Cluster align="end">
      <DialogButton
        variant={hasComments ? 'primary' : 'secondary'}
        icon={MessageSquare}
        dialog={(close) => <RequestChangesDialog task={task} comments={comments} onClose={close} />}
      >
        {text.requestChanges}
        {hasComments && ` (${comments.length})`}
      </DialogButton>
      <ActionButton variant={hasComments ? 'secondary' : 'primary'} icon={GitMerge} action={merge}>
        {text.merge}
      </ActionButton>
    </Cluster>
  );
}
