import { type EventPayload, findIssueUrls } from '@rumo/contract';
import { Notice } from '@rumo/ui';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { Aside } from './Aside.tsx';
import styles from './Turn.module.css';

/** What the agent was given of the files, sessions and issues that a message names, and what it was not. */
export function References({
  references,
  notFound = [],
  notLookedUp,
}: EventPayload<'turn.references_attached'>): ReactNode {
  const text = useText().conversation;
  const issues = notFound.flatMap(findIssueUrls);
  const others = notFound.filter((name) => !issues.includes(name));
  // An issue is left out when its forge would not give it, and its text then says why.
  const whyLeftOut = (name: string, leftOut: 'part' | 'all'): string =>
    leftOut === 'all' && findIssueUrls(name).length > 0 ? text.notRead : text.leftOut[leftOut];
  return (
    <>
      {references.map(({ name, text: attached, leftOut }) => (
        <Aside
          key={name}
          icon={Paperclip}
          title={
            <>
              {leftOut ? whyLeftOut(name, leftOut) : text.attached}{' '}
              <code className={styles.subject}>{name}</code>
            </>
          }
          text={attached}
        />
      ))}
      {others.length > 0 && <Notice>{text.notFound(others)}</Notice>}
      {issues.length > 0 && <Notice>{text.issuesNotRead(issues)}</Notice>}
      {notLookedUp && <Notice>{text.notLookedUp(notLookedUp)}</Notice>}
    </>
  );
}
