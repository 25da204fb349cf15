import type { Session } from '@rumo/contract';
import type { ReactNode } from 'react';
import styles from './SessionLabel.module.css';

/** A session's name and hashtag, on one line. */
export function SessionLabel({ session }: { session: Session }): ReactNode {
  return (
    <span className={styles.label}>
      {session.name !== null && (
        <>
          <bdi className={styles.name}>{session.name}</bdi>
          <span className={styles.separator}> · </span>
        </>
      )}
      <span className={styles.hashtag}>{session.hashtag}</span>
    </span>
  );
}
