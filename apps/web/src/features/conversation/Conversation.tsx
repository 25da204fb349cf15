import type { Session, SessionEvent } from '@rumo/contract';
import { Disclosure, EmptyState, Notice } from '@rumo/ui';
import { type ReactNode, useMemo } from 'react';
import { kindIcons } from '../../components/KindBadge.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../lib/text.ts';
import { Composer } from './Composer.tsx';
import styles from './Conversation.module.css';
import { EventLog } from './EventLog.tsx';
import { FileSheet } from './FileSheet.tsx';
import { foldTranscript } from './fold-transcript.ts';
import { LoadEarlier } from './LoadEarlier.tsx';
import { Transcript } from './Transcript.tsx';
import { useFollowEnd } from './use-follow-end.ts';
import { useSessionLog, useTail } from './use-session-log.ts';

interface ConversationProps {
  session: Session;
  /** `undefined` until the person's role is known. */
  canWrite: boolean | undefined;
}

function LiveConversation({
  session,
  canWrite,
  tail,
}: ConversationProps & { tail: SessionEvent[] }): ReactNode {
  const text = useText().conversation;
  const log = useSessionLog(session, tail);
  const entries = useMemo(() => foldTranscript(log.events), [log.events]);
  const { scroller, jumpToEnd } = useFollowEnd(log.events[0]?.seq);
  const isClosed = session.status === 'closed';
  const canTalk = canWrite === true && !isClosed;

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
          <LoadEarlier log={log} label={text.earlier} />
          {entries.length === 0 && (
            <EmptyState icon={kindIcons[session.kind]} {...text.empty[session.kind]} />
          )}
          <Transcript session={session} entries={entries} canRetry={canTalk} />
        </div>
      </div>
      <div className={styles.foot}>
        {canTalk && (
          <Composer
            session={session}
            isWorking={entries.some((entry) => entry.type === 'turn' && !entry.end)}
            onSent={jumpToEnd}
          />
        )}
        {canWrite === false && <Notice>{text.readOnly}</Notice>}
        {canWrite && isClosed && <Notice>{text.closed}</Notice>}
        <Disclosure isRegion title={text.eventLog}>
          <EventLog log={log} />
        </Disclosure>
      </div>
      <FileSheet projectId={session.projectId} />
    </>
  );
}

export function Conversation(props: ConversationProps): ReactNode {
  return (
    <Loaded
      query={useTail(props.session)}
      frame={(state) => <div className={styles.transcript}>{state}</div>}
    >
      {(tail) => <LiveConversation {...props} tail={tail} />}
    </Loaded>
  );
}
