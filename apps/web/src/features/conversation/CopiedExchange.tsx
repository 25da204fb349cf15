import type { EventPayload } from '@rumo/contract';
import type { ReactNode } from 'react';
import { useText } from '../../lib/text.ts';
import { Markdown } from './markdown/Markdown.tsx';
import { Bubble } from './PersonEntry.tsx';
import styles from './Turn.module.css';
import { useActorName } from './use-actor-name.ts';

/** A question and its answer from the session that this one continues. */
export function CopiedExchange({
  askedBy,
  text,
  reply,
}: EventPayload<'promotion.copied'>): ReactNode {
  const { promotion, agents } = useText();
  const name = useActorName(askedBy);
  return (
    <>
      <Bubble said={text} byline={<bdi>{promotion.copied(name)}</bdi>} />
      {reply && (
        <article className={styles.reply}>
          <strong className={styles.agent}>{promotion.copied(agents.consultant)}</strong>
          <Markdown text={reply} commit={undefined} />
        </article>
      )}
    </>
  );
}
