import type { Session } from '@rumo/contract';
import type { ReactNode } from 'react';
import styles from './SessionLabel.module.css';

interface SessionLabelProps {
  session: Session;
  /** Goes first, and is cut as the name is. */
  projectName?: string;
}

function Name({ name }: { name: string }): ReactNode {
  return (
    <>
      <bdi className={styles.name}>{name}</bdi>
      <span className={styles.separator}> · </span>
    </>
  );
}

/** A session's name and hashtag, on one line. */
export function SessionLabel({ session, projectName }: SessionLabelProps): ReactNode {
  return (
    <span className={styles.label}>
      {projectName !== undefined && <Name name={projectName} />}
      {session.name !== null && <Name name={session.name} />}
      <span className={styles.hashtag}>{session.hashtag}</span>
    </span>
  );
}
