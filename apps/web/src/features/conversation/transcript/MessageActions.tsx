import { CopyButton } from '@rumo/ui';
import { GitFork, Link2, type LucideIcon, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { paths } from '../../../navigation/paths.ts';
import type { ForkPoint, Question } from '../fork/fork-point.ts';
import { useThreadFacts } from './thread-context.ts';
import styles from './Turn.module.css';

interface MessageActionsProps {
  seq: number;
  said: string;
  /** The last event that a fork from this message takes along. */
  forkSeq?: number;
  /** Given, the message can be edited. */
  question?: Question;
}

function ForkButton({
  icon: Icon,
  label,
  point,
}: {
  icon: LucideIcon;
  label: string;
  point: ForkPoint;
}): ReactNode {
  const { fork } = useThreadFacts();
  return (
    fork && (
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={label}
        title={label}
        onClick={() => fork(point)}
      >
        <Icon />
      </button>
    )
  );
}

export function MessageActions({
  seq,
  said,
  forkSeq = seq,
  question,
}: MessageActionsProps): ReactNode {
  const { conversation: text, common, sessions, fork } = useText();
  const { session, task } = useThreadFacts();
  return (
    <span className={styles.actions}>
      {said && <CopyButton value={said} label={text.copyMessage} feedback={common.copyFeedback} />}
      <CopyButton
        icon={Link2}
        value={location.origin + paths.event(session.id, seq, task?.number)}
        label={text.copyMessageLink}
        feedback={sessions.linkFeedback}
      />
      {question && <ForkButton icon={Pencil} label={fork.edit} point={{ seq, question }} />}
      <ForkButton icon={GitFork} label={fork.title} point={{ seq: forkSeq }} />
    </span>
  );
}
