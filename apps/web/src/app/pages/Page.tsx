import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { DocumentTitle } from '../../components/DocumentTitle.tsx';
import { PageHeading } from '../../components/PageHeading.tsx';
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
  return (
    <main id="main" className={clsx(styles.page, styles[width])}>
      <DocumentTitle page={title} />
      {trail && <nav className={styles.trail}>{trail}</nav>}
      <div className={styles.heading}>
        <div>
          <PageHeading>{title}</PageHeading>
          {subtitle}
        </div>
        {actions}
      </div>
      {children}
    </main>
  );
}
