import { type Session, tagOf } from '@rumo/contract';
import { Button, Cluster, CopyButton, Notice } from '@rumo/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { explainProblem } from '../../../locales/explain.ts';
import { useText } from '../../../locales/use-text.ts';
import { useShell } from '../../../shell/use-shell.ts';
import { useAddToDraft } from '../../../signed-in/message-draft.ts';
import type { Unsent } from '../../../signed-in/outbox.ts';
import { useSignedIn } from '../../../signed-in/use-signed-in.ts';
import { useStored } from '../../../storage/stored.ts';
import { HashtagLink } from '../HashtagLink.tsx';
import styles from './Composer.module.css';
import { useUnsent } from './use-unsent.ts';

/** A message is gone well within this, unless something is wrong. */
const unremarkedMs = 700;

function UnsentMessage({
  message,
  isEditable,
  children,
}: {
  message: Unsent;
  /** Whether its composer is on screen. */
  isEditable?: boolean;
  children?: ReactNode;
}): ReactNode {
  const catalogue = useText();
  const { composer, conversation, common } = catalogue;
  const text = composer.unsent;
  const { outbox } = useSignedIn();
  const { toast } = useShell();
  const addToDraft = useAddToDraft();
  const { held, isOnItsWay, params, body, attachments = [], queuedAt } = message;
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), queuedAt + unremarkedMs - Date.now());
    return () => clearTimeout(timer);
  }, [queuedAt]);
  if (!isLate && !held) return null;

  function sendAgain(): void {
    outbox.add(message);
    outbox.unsent.remove(message);
  }

  function edit(): void {
    addToDraft(body.taskId ?? params.sessionId, { text: body.text, attachments });
    outbox.unsent.remove(message);
  }

  function discard(): void {
    outbox.unsent.remove(message);
    if (isOnItsWay) toast({ message: text.tooLateToDiscard });
  }

  const progress = isOnItsWay ? text.onItsWay : text.waiting;
  const actions = (
    <Cluster>
      <CopyButton
        value={body.text}
        label={conversation.copyMessage}
        feedback={common.copyFeedback}
      />
      {held && isEditable && <Button onPress={edit}>{common.edit}</Button>}
      {held && <Button onPress={sendAgain}>{common.tryAgain}</Button>}
      <Button variant="quiet" onPress={discard}>
        {text.discard}
      </Button>
    </Cluster>
  );
  return (
    <Notice tone={held ? 'danger' : 'info'} action={actions}>
      <p dir="auto" className={styles.unsent}>
        {[body.text, ...attachments.map(({ name }) => name)].filter(Boolean).join(' · ')}
      </p>
      {held
        ? text.refused(held === 'too_old' ? text.tooOld : explainProblem(catalogue, held))
        : progress}{' '}
      {children}
    </Notice>
  );
}

export function UnsentMessages({
  session,
  taskId,
  canTalk,
}: {
  session: Session;
  taskId: string | undefined;
  canTalk: boolean;
}): ReactNode {
  return useUnsent(session, taskId).map((message) => (
    <UnsentMessage key={message.key} message={message} isEditable={canTalk} />
  ));
}

/** Of every session, since the person may have left it, or lost it. */
export function RefusedMessages(): ReactNode {
  return useStored(useSignedIn().outbox.unsent)
    .filter(({ held }) => held)
    .map((message) => (
      <UnsentMessage key={message.key} message={message}>
        <HashtagLink tag={tagOf(message.params.sessionId)} />
      </UnsentMessage>
    ));
}
