import type { ChangedFile } from '@rumo/contract';
import type { ReactNode } from 'react';
import styles from './Diff.module.css';

export function Counts({
  additions,
  deletions,
}: Pick<ChangedFile, 'additions' | 'deletions'>): ReactNode {
  return (
    <span className={styles.counts}>
      {additions > 0 && <span className={styles.additions}>+{additions}</span>}{' '}
      {deletions > 0 && <span className={styles.deletions}>−{deletions}</span>}
    </span>
  );
}
