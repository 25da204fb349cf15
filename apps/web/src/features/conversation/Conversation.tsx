import { isFinished, type Session, type Task } from '@rumo/contract';
import { EmptyState, Notice } from '@rumo/ui';
import { type ReactNode, useMemo } from 'react';
import { kindIcons } from '../../components/KindBadge.tsx';
import { useText } from '../../lib/text.ts';
import { Composer } from './Composer.tsx';
import { ConnectionPicker } from './ConnectionPicker.tsx';
import styles from './Conversation.module.css';
import { foldTranscript } from './fold-transcript.ts';
import { LoadEarlier } from './LoadEarlier.tsx';
import { PromoteButton } from './PromoteButton.tsx';
import { Transcript } from './Transcript.tsx';
import { useFollowEnd } from './use-follow-end.ts';
import type { SessionLog } from './use-session-log.ts';
import { useThread } from './use-thread.ts';

interface ConversationProps {
  session: Session;
  log: SessionLog;
  /** `undefined` until the person's role is known. */
  canWrite: boolean | undefined;
  /** Given, this is the conversation with that task's agent. */
  task?: Task;
  /** What waits for the person, above the composer. */
  children?: ReactNode;
}

export function Conversation({
  session,
  log,
  canWrite,
  task,
  children,
}: ConversationProps): ReactNode {
  const text = useText().conversation;
  const thread = useThread(session, log, task?.id ?? null);
  const { events } = thread;
  const entries = useMemo(() => foldTranscript(events), [events]);
  const { scroller, jumpToEnd } = useFollowEnd(events[0]?.seq);
  const isClosed = session.status === 'closed';
  const canTalk = canWrite === true && !isClosed && !(task && isFinished(task));
  const promote = session.kind === 'consultiva' && entries.length > 0 && (
    <PromoteButton session={session} />
  );

  return (
    <>
      <div
        ref={scroller}
        role="log"
        aria-live="off"
        aria-label={text.transcript}
        tabIndex={0}
        className={styles.scroller}
      >
        <div className={styles.transcript}>
          <LoadEarlier log={thread} label={text.earlier} />
          {entries.length === 0 && !thread.hasEarlier && !task && (
            <EmptyState icon={kindIcons[session.kind]} {...text.empty[session.kind]} />
          )}
          <Transcript
            session={session}
            task={task}
            events={events}
            entries={entries}
            canTalk={canTalk}
          />
        </div>
      </div>
      <div className={styles.foot}>
        {children}
        {canTalk && (
          <Composer
            session={session}
            taskId={task?.id}
            events={events}
            isWorking={!task && entries.some((entry) => entry.type === 'turn' && !entry.end)}
            onSent={jumpToEnd}
          >
            {promote}
            <ConnectionPicker session={session} task={task} />
          </Composer>
        )}
        {canWrite === false && <Notice>{text.readOnly}</Notice>}
        {canWrite && isClosed && <Notice action={promote}>{text.closed}</Notice>}
      </div>
    </>
  );
}
