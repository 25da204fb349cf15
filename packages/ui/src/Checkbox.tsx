import type { ComponentProps, ReactNode } from 'react';
import styles from './Field.module.css';

export function Checkbox({
  label,
  ...props
}: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...props} />
      {label}
    </label>
  );
}
