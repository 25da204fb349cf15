import type { ReactNode } from 'react';
import { TimeAgo } from '../../components/TimeAgo.tsx';
import { useText } from '../../lib/text.ts';
import type { Milestone, Turn } from './fold-transcript.ts';
import styles from './Turn.module.css';
import { useActorName } from './use-actor-name.ts';

/** Something a person said, in a bubble, or did, in a line. */
export function PersonEntry({
  event,
}: {
  event: Milestone | NonNullable<Turn['cause']>;
}): ReactNode {
  const text = useText().conversation;
  const name = useActorName(event.actor);
  const said = 'text' in event.payload ? event.payload.text : undefined;
  const byline = (
    <>
      <bdi>{text.deeds[event.type](name)}</bdi> · <TimeAgo at={event.createdAt} />
    </>
  );
  if (said === undefined) return <p className={styles.milestone}>{byline}</p>;

  return (
    <div className={styles.message}>
      <p dir="auto" className={styles.bubble}>
        {said}
      </p>
      <p className={styles.byline}>{byline}</p>
    </div>
  );
}
