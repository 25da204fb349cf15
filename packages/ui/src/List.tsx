import type { ReactNode } from 'react';
import styles from './List.module.css';

export function List({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}

interface ListRowProps {
  /** A link here makes the whole row clickable. */
  title: ReactNode;
  detail?: ReactNode;
  /** Shown whole, where `detail` is cut to a line. */
  children?: ReactNode;
  aside?: ReactNode;
}

export function ListRow({ title, detail, children, aside }: ListRowProps): ReactNode {
  return (
    <li className={styles.row}>
      <div className={styles.text}>
        <div className={styles.title}>{title}</div>
        {children && <div className={styles.body}>{children}</div>}
        {detail && <div className={styles.detail}>{detail}</div>}
      </div>
      {aside && <div className={styles.aside}>{aside}</div>}
    </li>
  );
}
