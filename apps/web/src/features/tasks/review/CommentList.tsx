import { Section } from '@rumo/ui';
import type { ReactNode } from 'react';
import { CommentField, type Comments } from './CommentField.tsx';
import styles from './Review.module.css';

/** Comments that cannot be shown in the diff, each under the code that it was written about. */
export function CommentList({ title, comments }: { title: string; comments: Comments }): ReactNode {
  if (comments.all.length === 0) return null;
  return (
    <Section title={title}>
      {comments.all.map((comment, index) => (
        <div key={index} className={styles.file}>
          <code className={styles.quoted}>
            {comment.path}: {comment.code}
          </code>
          <CommentField comment={comment} comments={comments} />
        </div>
      ))}
    </Section>
  );
}
