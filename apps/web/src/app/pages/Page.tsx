import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useText } from '../../lib/text.ts';
import styles from './Page.module.css';

interface PageProps {
  title: string;
  /** Links that lead out of the page, above its heading. */
  trail?: ReactNode;
  subtitle?: ReactNode;
  actions?: ReactNode;
  width?: 'wide' | 'reading' | 'narrow';
  children: ReactNode;
}

export function Page({
  title,
  trail,
  subtitle,
  actions,
  width = 'wide',
  children,
}: PageProps): ReactNode {
  const text = useText();
  return (
    <main className={clsx(styles.page, styles[width])}>
      <title>{text.common.documentTitle(title)}</title>
      {trail && <nav className={styles.trail}>{trail}</nav>}
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          {subtitle}
        </div>
        {actions}
      </div>
      {children}
    </main>
  );
}
