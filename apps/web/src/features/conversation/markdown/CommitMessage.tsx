import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import styles from './Markdown.module.css';

/** The message that an agent proposes for its change. It is prose, so unlike code it wraps. */
export function CommitMessage({ message }: { message: string }): ReactNode {
  const text = useText().conversation;
  const [subject, ...rest] = message.trim().split('\n');
  // Lines that were broken in mid-sentence for git would be ragged on a narrow screen.
  const body = rest
    .join('\n')
    .trim()
    .replace(/(?<=\S)\n(?=\p{Ll})/gu, ' ');
  return (
    <figure className={styles.commit}>
      <figcaption>{text.proposedMessage}</figcaption>
      <strong dir="auto">{subject}</strong>
      {body && <p dir="auto">{body}</p>}
    </figure>
  );
}
