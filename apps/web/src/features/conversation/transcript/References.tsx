import type { EventPayload } from '@rumo/contract';
import { Notice } from '@rumo/ui';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { Aside } from './Aside.tsx';
import styles from './Turn.module.css';

/** What the agent was given of the files and sessions that a message names, and what it was not. */
export function References({
  references,
  notFound = [],
  notLookedUp,
}: EventPayload<'turn.references_attached'>): ReactNode {
  const text = useText().conversation;
  return (
    <>
      {references.map(({ name, text: attached, leftOut }) => (
        <Aside
          key={name}
          icon={Paperclip}
          title={
            <>
              {leftOut ? text.leftOut[leftOut] : text.attached}{' '}
              <code className={styles.subject}>{name}</code>
            </>
          }
          text={attached}
        />
      ))}
      {notFound.length > 0 && <Notice>{text.notFound(notFound)}</Notice>}
      {notLookedUp && <Notice>{text.notLookedUp(notLookedUp)}</Notice>}
    </>
  );
}
