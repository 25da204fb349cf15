import type { Task } from '@rumo/contract';
import { subjectOf, type Turn } from '@rumo/transcript';
import { Button, Muted, Notice, Spinner } from '@rumo/ui';
import { Clock, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { useChange } from '../../../api/use-change.ts';
import { FailureNotice } from '../../../components/FailureNotice.tsx';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useSignedIn } from '../../../signed-in/use-signed-in.ts';
import { useUnsent } from '../composer/use-unsent.ts';
import type { Question } from '../fork/fork-point.ts';
import { describeSubject } from '../refs/describe-subject.ts';
import { useThreadFacts } from './thread-context.ts';
import styles from './Turn.module.css';

function RetryButton(): ReactNode {
  const text = useText().conversation;
  const { session } = useThreadFacts();
  const retry = useChange('session', () =>
    api('retryTurn', { params: paramsOf(session), body: {} }),
  );
  return (
    <>
      <Button icon={RotateCcw} isPending={retry.isPending} onPress={() => retry.mutate()}>
        {text.retry}
      </Button>
      <ProblemNotice error={retry.error} />
    </>
  );
}

/** The conversation has moved past this turn, so its message is sent anew and answered at the end. */
function AskAgainButton({ turnId, question }: { turnId: string; question: Question }): ReactNode {
  const text = useText().conversation;
  const { session } = useThreadFacts();
  const { outbox } = useSignedIn();
  const ref = question.subject?.ref ?? null;
  const isSending = useUnsent(session, undefined).some(
    ({ body, held }) => body.retriedTurnId === turnId && !held,
  );
  return (
    <Button
      icon={RotateCcw}
      isPending={isSending}
      onPress={() =>
        outbox.add({
          endpoint: 'sendMessage',
          params: paramsOf(session),
          body: {
            text: question.text,
            ref: ref === session.ref ? undefined : ref,
            retriedTurnId: turnId,
          },
          attachments: question.attachments,
        })
      }
    >
      {text.retry}
    </Button>
  );
}

/** What keeps the first turn in line from going on, if anything does. */
function heldUpBy(turn: Turn, task: Task | undefined): 'start' | 'approval' | undefined {
  if (task ? task.status === 'awaiting_approval' : turn.hasAsked) return 'approval';
  const waits = task ? task.status === 'queued' || task.waitsForEngine : !turn.start;
  return waits ? 'start' : undefined;
}

/** Why the model is not answering, and when that will change. */
function ModelWait({ wait }: { wait: NonNullable<Turn['wait']> }): ReactNode {
  const { conversation: text, format } = useText();
  return (
    <Notice>
      <p>{text.modelWait[wait.reason](format.clock(new Date(wait.until)))}</p>
      {wait.failure?.detail && <Muted>{wait.failure.detail}</Muted>}
    </Notice>
  );
}

function Status({ turn }: { turn: Turn }): ReactNode {
  const { id, start, wait, end } = turn;
  const text = useText().conversation;
  const { task, canTalk, runningTurnId, lastTurnId, unanswered } = useThreadFacts();
  if (!end) {
    // Far back in the log, a turn's end has only not been loaded.
    if (runningTurnId === undefined) return null;
    if (wait) return <ModelWait wait={wait} />;
    const waitsFor = id === runningTurnId ? heldUpBy(turn, task) : task ? 'step' : 'turn';
    return (
      <p className={styles.progress}>
        {waitsFor ? <Clock /> : <Spinner />}
        {waitsFor ? text.waitsFor[waitsFor] : start ? text.working : text.waiting}
      </p>
    );
  }
  const isLast = id === lastTurnId;
  const isShownByTask = task?.status === 'blocked' && isLast;
  if (end.outcome === 'completed' || isShownByTask) return null;
  const question = unanswered.get(id);
  const retry =
    canTalk &&
    !task &&
    (isLast ? <RetryButton /> : question && <AskAgainButton turnId={id} question={question} />);
  return end.failure ? (
    <FailureNotice failure={end.failure} action={retry} isCauseOnly={!retry} />
  ) : (
    <Notice action={retry}>{text.outcomes[end.outcome]}</Notice>
  );
}

/** How a turn stands or ended, and what it read and used. */
export function TurnEnd({ turn }: { turn: Turn }): ReactNode {
  const catalogue = useText();
  const { conversation: text, usage } = catalogue;
  const { start } = turn;
  const subject = subjectOf(turn);
  const facts = start && [
    start.model,
    start.agent !== 'dev' &&
      start.agent !== 'reviewer' &&
      (subject
        ? describeSubject(subject, catalogue)
        : text.readAt(start.branch, start.commit.slice(0, 7))),
    usage.split(turn.usage),
  ];
  return (
    <div className={styles.end}>
      <Status turn={turn} />
      {facts && <p className={styles.byline}>{facts.filter(Boolean).join(' · ')}</p>}
    </div>
  );
}
