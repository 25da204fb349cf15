import { CopyButton } from '@rumo/ui';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { paths } from '../../../navigation/paths.ts';
import { useThreadFacts } from './thread-context.ts';
import styles from './Turn.module.css';

export function MessageActions({ seq, said }: { seq: number; said: string }): ReactNode {
  const { conversation: text, common, sessions } = useText();
  const { session, task } = useThreadFacts();
  return (
    <span className={styles.actions}>
      <CopyButton value={said} label={text.copyMessage} feedback={common.copyFeedback} />
      <CopyButton
        icon={Link2}
        value={location.origin + paths.event(session.id, seq, task?.number)}
        label={text.copyMessageLink}
        feedback={sessions.linkFeedback}
      />
    </span>
  );
}
