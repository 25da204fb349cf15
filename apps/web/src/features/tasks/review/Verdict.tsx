import type { Task } from '@rumo/contract';
import { Cluster, TextField } from '@rumo/ui';
import { GitMerge, MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/client.ts';
import { useChange } from '../../../api/use-change.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { ConfirmButton } from '../../../components/ConfirmButton.tsx';
import { DialogButton } from '../../../components/DialogButton.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { useText } from '../../../locales/use-text.ts';
import { paths } from '../../../navigation/paths.ts';
import { useSavedText } from '../../../signed-in/use-saved-text.ts';
import { ActionButton } from '../ActionButton.tsx';
import { paramsOfTask } from '../queries.ts';
import { type PlacedComments, toRequest } from './place-comments.ts';

interface VerdictProps {
  task: Task;
  /** The commit whose diff is on screen. */
  commit: string;
  comments: PlacedComments;
  onSent: () => void;
}

const countOf = ({ placed, outdated }: PlacedComments): number => placed.length + outdated.length;

function RequestChangesDialog({
  task,
  comments,
  onSent,
  onClose,
}: Omit<VerdictProps, 'commit'> & { onClose: () => void }): ReactNode {
  const text = useText().review;
  const navigate = useNavigate();
  const once = useIdempotencyKey();
  const [said, setSaid] = useSavedText(`changes to ${task.id}`);
  const send = useChange('tasks', async () => {
    const body = toRequest(said, comments);
    await once(body, (idempotencyKey) =>
      api('requestChanges', { params: paramsOfTask(task), body, idempotencyKey }),
    );
    setSaid('');
    onSent();
    await navigate(paths.taskActivity(task.sessionId, task));
  });
  return (
    <FormDialog
      title={text.requestChanges}
      submitLabel={text.sendToAgent}
      status={send}
      onSubmit={() => send.mutate()}
      onClose={onClose}
    >
      <TextField
        autoFocus
        rows={3}
        name="text"
        label={text.whatToChange}
        hint={text.commentsGoAlong(countOf(comments))}
        value={said}
        onChange={setSaid}
      />
    </FormDialog>
  );
}

export function Verdict({ task, commit, comments, onSent }: VerdictProps): ReactNode {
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
      {unsent > 0 ? (
        <ConfirmButton
          icon={GitMerge}
          topic="tasks"
          words={text.mergingPastComments(unsent)}
          onConfirm={merge}
        >
          {text.merge}
        </ConfirmButton>
      ) : (
        <ActionButton variant="primary" icon={GitMerge} action={merge}>
          {text.merge}
        </ActionButton>
      )}
    </Cluster>
  );
}
