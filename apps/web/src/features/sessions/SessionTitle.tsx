import { fitsNameLimit, normalizeName, type Session, sessionLabel } from '@rumo/contract';
import { Button, CopyButton, InlineEdit, type InlineEditHandle, Notice } from '@rumo/ui';
import { Pencil, X } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { KindBadge } from '../../components/KindBadge.tsx';
import { PageHeading } from '../../components/PageHeading.tsx';
import label from '../../components/SessionLabel.module.css';
import { explain } from '../../locales/explain.ts';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { shortcuts, useShortcut } from '../../shell/shortcuts.ts';
import { useOfferedCommand } from '../../shell/use-shell.ts';
import styles from './Sessions.module.css';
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

  const editor = useRef<InlineEditHandle>(null);
  const command = useMemo(
    () => ({
      title: text.palette.rename,
      icon: Pencil,
      keys: shortcuts.rename[0],
      run: () => editor.current?.open(),
    }),
    [text],
  );
  useShortcut('rename', command.run);
  useOfferedCommand(canRename ? command : null);

  return (
    <>
      <div className={styles.titleRow}>
        <PageHeading className={label.label} aria-label={sessionLabel({ name, hashtag })}>
          {canRename ? (
            <InlineEdit
              ref={editor}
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
            <bdi className={label.name}>{name}</bdi>
          )}
          {name !== null && <span className={label.separator}> · </span>}
          <CopyButton
            value={location.origin + paths.session(session.id)}
            label={words.copyLink(hashtag)}
            feedback={words.linkFeedback}
          >
            <span className={label.hashtag}>{hashtag}</span>
          </CopyButton>
        </PageHeading>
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
