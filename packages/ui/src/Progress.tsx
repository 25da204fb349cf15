import type { ReactNode } from 'react';
import styles from './Field.module.css';

/** Without `percent`, it shows only that something is happening. */
export function Progress({ label, percent }: { label: string; percent?: number }): ReactNode {
  return (
    <label className={styles.field}>
      <span className={styles.hint}>{label}</span>
      <progress className={styles.progress} max={100} value={percent} />
    </label>
  );
}
