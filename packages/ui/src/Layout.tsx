import { clsx } from 'clsx';
import { type ReactNode, useId } from 'react';
import styles from './Layout.module.css';

export function Stack({
  children,
  gap = 'normal',
}: {
  children: ReactNode;
  gap?: 'normal' | 'wide';
}): ReactNode {
  return <div className={clsx(styles.stack, gap === 'wide' && styles.wide)}>{children}</div>;
}

/** Things side by side, wrapping when they must. */
export function Cluster({
  children,
  align,
}: {
  children: ReactNode;
  align?: 'end' | 'apart';
}): ReactNode {
  return <div className={clsx(styles.cluster, align && styles[align])}>{children}</div>;
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.muted}>{children}</span>;
}

interface SectionProps {
  title: string;
  description?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, description, action, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={styles.section}>
      <header>
        <div>
          <h2 id={titleId}>{title}</h2>
          {description && <Muted>{description}</Muted>}
        </div>
        {action}
      </header>
      {children}
    </section>
  );
}

export function Card({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.card}>{children}</div>;
}

/** Equal columns, as many as fit. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}
