import type { SessionEvent } from '@rumo/contract';
import { Disclosure, Muted } from '@rumo/ui';
import { ChevronsUp } from 'lucide-react';
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Output } from '../../components/Output.tsx';
import { useText } from '../../locales/use-text.ts';
import styles from './EventLog.module.css';
import { LoadMore } from './LoadMore.tsx';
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
  const scroller = useRef<HTMLDivElement>(null);
  useFollowEnd(scroller);

  // Earlier events come in above, and what was on screen stays there.
  const firstSeq = log.events[0]?.seq;
  const toEndPx = useRef(0);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight - toEndPx.current });
  }, [firstSeq]);
  function loadEarlier(): void {
    toEndPx.current = scroller.current
      ? scroller.current.scrollHeight - scroller.current.scrollTop
      : 0;
    log.earlier?.load();
  }

  return (
    <div ref={scroller} className={styles.log}>
      <div>
        {log.earlier && (
          <LoadMore
            more={{ ...log.earlier, load: loadEarlier }}
            icon={ChevronsUp}
            label={text.earlierEvents}
          />
        )}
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
