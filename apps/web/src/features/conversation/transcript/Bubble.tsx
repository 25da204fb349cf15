import { type Attachment, hashtagInText } from '@rumo/contract';
import type { ReactNode } from 'react';
import { AttachmentList } from '../../../components/attachments/AttachmentList.tsx';
import type { Question } from '../fork/fork-point.ts';
import { HashtagLink, linkedHashtags } from '../HashtagLink.tsx';
import { MessageActions } from './MessageActions.tsx';
import { useThreadFacts } from './thread-context.ts';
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
  attachments,
  question,
  byline,
}: {
  seq: number;
  said: string;
  attachments?: Attachment[];
  /** Given, it can be edited. */
  question?: Question;
  byline: ReactNode;
}): ReactNode {
  const { projectId } = useThreadFacts().session;
  return (
    <div className={styles.message}>
      <AttachmentList projectId={projectId} attachments={attachments} />
      {said.trim() && (
        <p dir="auto" className={styles.bubble}>
          {withLinks(said)}
        </p>
      )}
      <div className={styles.below}>
        <MessageActions seq={seq} said={said} question={question} />
        <p className={styles.byline}>{byline}</p>
      </div>
    </div>
  );
}
