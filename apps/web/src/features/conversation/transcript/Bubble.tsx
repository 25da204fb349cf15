import { hashtagInText } from '@rumo/contract';
import type { ReactNode } from 'react';
import { HashtagLink, linkedHashtags } from '../HashtagLink.tsx';
import { MessageActions } from './MessageActions.tsx';
import styles from './Turn.module.css';

function withLinks(said: string): ReactNode[] {
  // Splitting by a pattern with one group leaves the tags at the odd places.
  return said.split(hashtagInText).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return index < 2 * linkedHashtags ? <HashtagLink key={index} tag={piece} /> : `#${piece}`;
  });
}

export function Bubble({
  seq,
  said,
  byline,
}: {
  seq: number;
  said: string;
  byline: ReactNode;
}): ReactNode {
  return (
    <div className={styles.message}>
      <p dir="auto" className={styles.bubble}>
        {withLinks(said)}
      </p>
      <div className={styles.below}>
        <MessageActions seq={seq} said={said} />
        <p className={styles.byline}>{byline}</p>
      </div>
    </div>
  );
}
