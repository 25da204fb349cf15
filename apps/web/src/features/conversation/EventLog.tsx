import type { SessionEvent } from '@rumo/contract';
import { Disclosure, Muted } from '@rumo/ui';
import { memo, type ReactNode } from 'react';
import { Output } from '../../components/Output.tsx';
import { useText } from '../../lib/text.ts';
import styles from './EventLog.module.css';
import { LoadEarlier } from './LoadEarlier.tsx';
import { useActorName } from './use-actor-name.ts';
import { useFollowEnd } from './use-follow-end.ts';
import type { SessionLog } from './use-session-log.ts';

const EventRow = memo(function EventRow({ event }: { event: SessionEvent }): ReactNode {
  const text = useText();
  const actor = useActorName(event.actor);
  const title = (
    <>
      <span className={styles.seq}>{event.seq}</span>
      <code>{event.type}</code>
      <bdi className={styles.actor}>{actor}</bdi>
      <time dateTime={event.createdAt}>{text.format.clock(new Date(event.createdAt))}</time>
    </>
  );
  return (
    <li>
      <Disclosure title={title}>
        <Output text={JSON.stringify(event.payload, null, 2)} />
      </Disclosure>
    </li>
  );
});

export function EventLog({ log }: { log: SessionLog }): ReactNode {
  const text = useText().conversation;
  const { scroller } = useFollowEnd(log.events[0]?.seq);
  return (
    <div ref={scroller} className={styles.log}>
      <div>
        <LoadEarlier log={log} label={text.earlierEvents} />
        {log.events.length === 0 && <Muted>{text.noEvents}</Muted>}
        <ol>
          {log.events.map((event) => (
            <EventRow key={event.seq} event={event} />
          ))}
        </ol>
      </div>
    </div>
  );
}
