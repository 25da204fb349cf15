import { countCodePoints, limits, type RefChoice, type Session, type User } from '@rumo/contract';
import { Muted, Notice, TextField } from '@rumo/ui';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { useAttachments } from '../../../components/attachments/use-attachments.ts';
import { WithAttachments } from '../../../components/attachments/WithAttachments.tsx';
import { type KindChoice, KindChooser } from '../../../components/KindChooser.tsx';
import { explain } from '../../../locales/explain.ts';
import { useText } from '../../../locales/use-text.ts';
import { useShell } from '../../../shell/use-shell.ts';
import { useAddToDraft } from '../../../signed-in/message-draft.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import { useSignedIn } from '../../../signed-in/use-signed-in.ts';
import type { ForkPoint, Question } from './fork-point.ts';

interface ForkDialogProps extends ForkPoint {
  session: Session;
  onClose: () => void;
}

function useFork({
  session,
  seq,
  question,
}: ForkDialogProps): (choice: KindChoice) => Promise<Session> {
  const once = useIdempotencyKey();
  return (choice) => {
    const body = { ...choice, seq, before: question !== undefined };
    return once(body, (idempotencyKey) =>
      api('forkSession', { params: paramsOf(session), body, idempotencyKey }),
    );
  };
}

/** Only an admin takes a snapshot. Where the fork holds none, anyone else asks about the one that the question read. */
function subjectInFork({ subject }: Question, forked: Session, me: User): RefChoice | null {
  if (subject?.kind === 'working' && !me.admin && forked.ref !== subject.ref)
    return { ref: subject.commit, kind: 'commit' };
  return subject ?? null;
}

function EditQuestionDialog(props: ForkDialogProps & { question: Question }): ReactNode {
  const { session, seq, question, onClose } = props;
  const catalogue = useText();
  const text = catalogue.fork;
  const { toast } = useShell();
  const { me } = useSignedIn();
  const addToDraft = useAddToDraft();
  const fork = useFork(props);
  const [edited, setEdited] = useSavedValue<string>(`edit ${session.id} ${seq}`);
  const typed = edited ?? question.text;
  const attachments = useAttachments({
    projectId: session.projectId,
    savedAs: `attachments of edit ${session.id} ${seq}`,
    initial: question.attachments,
    field: {
      text: typed,
      limit: limits.messageCharacters,
      change: (change) => setEdited((current) => change(current ?? question.text)),
    },
  });
  const excess = countCodePoints(typed) - limits.messageCharacters;

  async function forkAndAsk(choice: KindChoice): Promise<Session> {
    const forked = await fork(choice);
    const about = subjectInFork(question, forked, me);
    const ref = about?.ref ?? null;
    const body = {
      text: typed,
      attachmentIds: attachments.ids,
      ref: ref === forked.ref ? undefined : ref,
    };
    try {
      const endpoint = forked.kind === 'criativa' ? 'startIdeation' : 'sendMessage';
      await api(endpoint, { params: paramsOf(forked), body });
    } catch (error) {
      addToDraft(forked.id, { text: typed, attachments: attachments.attached, about });
      toast({ message: text.notAsked(explain(catalogue, error as Error)) });
    }
    setEdited(null);
    attachments.clear();
    return forked;
  }

  return (
    <KindChooser
      title={text.edit}
      submitLabel={text.askInFork}
      isIncomplete={attachments.isUploading || excess > 0 || (!typed.trim() && !attachments.ids)}
      open={forkAndAsk}
      onClose={onClose}
      firstField={
        <WithAttachments attachments={attachments}>
          <TextField
            autoFocus
            rows={3}
            label={text.question}
            hint={text.editExplanation}
            value={typed}
            onChange={setEdited}
          />
          {excess > 0 && <Notice tone="danger">{catalogue.composer.tooLong(excess)}</Notice>}
        </WithAttachments>
      }
    />
  );
}

/** Opens a new session with the conversation up to a message, or up to a question that is then asked another way. */
export function ForkDialog(props: ForkDialogProps): ReactNode {
  const text = useText().fork;
  const fork = useFork(props);
  if (props.question) return <EditQuestionDialog {...props} question={props.question} />;
  return (
    <KindChooser title={text.title} submitLabel={text.submit} open={fork} onClose={props.onClose}>
      <Muted>{text.explanation}</Muted>
    </KindChooser>
  );
}
