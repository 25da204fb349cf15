import { fitsNameLimit, normalizeName, type Session, sessionLabel } from '@rumo/contract';
import { Button, CopyButton, InlineEdit, Notice } from '@rumo/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { KindBadge } from '../../components/KindBadge.tsx';
import { explain } from '../../components/ProblemNotice.tsx';
import { paths } from '../../lib/paths.ts';
import { useText } from '../../lib/text.ts';
import styles from './SessionLabel.module.css';
import { useRename } from './use-rename.ts';

interface SessionTitleProps {
  session: Session;
  canRename: boolean;
  /** Actions, at the end of the row. */
  children: ReactNode;
}

export function SessionTitle({ session, canRename, children }: SessionTitleProps): ReactNode {
  const text = useText();
  const { name, rename, failure } = useRename(session);
  const { hashtag } = session;
  const words = text.sessions;

  return (
    <>
      <div className={styles.titleRow}>
        <h1 className={styles.label} aria-label={sessionLabel({ name, hashtag })}>
          {canRename ? (
            <InlineEdit
              value={name ?? ''}
              unsaved={failure?.name}
              placeholder={words.addName}
              buttonLabel={words.rename(name ?? words.addName)}
              inputLabel={words.name}
              validate={(typed) =>
                fitsNameLimit(normalizeName(typed) ?? '') ? null : words.nameTooLong
              }
              onSave={rename}
            />
          ) : (
            <bdi className={styles.name}>{name}</bdi>
          )}
          {name !== null && <span className={styles.separator}> · </span>}
          <CopyButton
            value={location.origin + paths.session(session.id)}
            label={words.copyLink(hashtag)}
            feedback={words.linkFeedback}
          >
            <span className={styles.hashtag}>{hashtag}</span>
          </CopyButton>
        </h1>
        <div className={styles.facts}>
          <KindBadge kind={session.kind} />
          {children}
        </div>
      </div>
      {failure && (
        <Notice
          tone="danger"
          action={
            <Button
              variant="quiet"
              icon={X}
              aria-label={text.common.dismiss}
              onPress={failure.dismiss}
            />
          }
        >
          {words.renameFailed(explain(text, failure.error))}
        </Notice>
      )}
    </>
  );
}
