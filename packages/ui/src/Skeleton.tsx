import type { ReactNode } from 'react';
import styles from './Skeleton.module.css';

/** Holds the place of content that is loading. It fades in late, so a quick load does not flash. */
export function Skeleton({ label }: { label: string }): ReactNode {
  return (
    <output aria-label={label} className={styles.skeleton}>
      <span />
      <span />
      <span />
    </output>
  );
}
