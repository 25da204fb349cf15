import { CopyButton } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';
import styles from './Copyable.module.css';

/** A command or a token, shown whole beside the button that copies it. */
export function Copyable({ value }: { value: string }): ReactNode {
  const text = useText();
  return (
    <div className={styles.copyable}>
      <code>{value}</code>
      <CopyButton value={value} label={text.common.copy} feedback={text.common.copyFeedback} />
    </div>
  );
}
