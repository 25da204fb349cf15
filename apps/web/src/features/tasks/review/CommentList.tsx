import { Section } from '@rumo/ui';
import type { ReactNode } from 'react';
import { CommentField, type Comments } from './CommentField.tsx';
import styles from './Diff.module.css';
import { codeOf } from './place-comments.ts';

/** Comments that cannot be shown in the diff, each under the code that it was written about. */
export function CommentList({ title, comments }: { title: string; comments: Comments }): ReactNode {
  if (comments.all.length === 0) return null;
  return (
    <Section title={title}>
      {comments.all.map((comment, index) => (
        <div key={index} className={styles.card}>
          <code className={styles.quoted}>
            {comment.path}: {codeOf(comment).join(' ')}
          </code>
          <CommentField comment={comment} comments={comments} />
        </div>
      ))}
    </Section>
  );
}
