import type { Session, SessionEvent } from '@rumo/contract';
import { Disclosure } from '@rumo/ui';
import type { ReactNode } from 'react';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import styles from './Conversation.module.css';
import { DraftsProvider } from './drafts.tsx';
import { EventLog } from './EventLog.tsx';
import { FileSheet } from './FileSheet.tsx';
import { useMarkRead } from './use-mark-read.ts';
import { type SessionLog, useSessionLog, useTail } from './use-session-log.ts';

interface FollowSessionProps {
  session: Session;
  children: (log: SessionLog) => ReactNode;
}

function Following({
  session,
  tail,
  children,
}: FollowSessionProps & { tail: SessionEvent[] }): ReactNode {
  const text = useText().conversation;
  const log = useSessionLog(session, tail);
  useMarkRead(session.id, log.events.at(-1)?.seq ?? 0);
  return (
    <DraftsProvider sessionId={session.id}>
      {children(log)}
      <div data-chrome="log" className={styles.log}>
        <Disclosure isRegion title={text.eventLog}>
          <EventLog log={log} />
        </Disclosure>
      </div>
      <FileSheet session={session} events={log.events} />
    </DraftsProvider>
  );
}

/** Keeps a session's log live for whichever of its views is shown, with the event log below. */
export function FollowSession(props: FollowSessionProps): ReactNode {
  return (
    <Loaded
      query={useTail(props.session)}
      frame={(state) => <div className={styles.loading}>{state}</div>}
    >
      {(tail) => <Following {...props} tail={tail} />}
    </Loaded>
  );
}
