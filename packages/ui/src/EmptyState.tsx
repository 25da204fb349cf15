import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './EmptyState.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description: string;
  /** The next step. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  description,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <Icon />
      <h2>{title}</h2>
      <p>{description}</p>
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
