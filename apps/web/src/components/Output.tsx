import type { ReactNode } from 'react';
import styles from './Output.module.css';

/** Text exactly as it was produced: a tool's result, a payload, reasoning. It takes focus so that keys scroll it. */
export function Output({ text }: { text: string }): ReactNode {
  return (
    <pre tabIndex={0} className={styles.output}>
      {text}
    </pre>
  );
}
