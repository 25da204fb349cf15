import { Button, Notice, Spinner } from '@rumo/ui';
import { FileText, TextCursorInput, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../locales/use-text.ts';
import { addressOfAttachment, isPicture } from './attachment-address.ts';
import styles from './Attachments.module.css';
import type { Attachments } from './use-attachments.ts';

interface ChipProps {
  icon: ReactNode;
  name: string;
  detail: string;
  onRemove: () => void;
  children?: ReactNode;
}

function Chip({ icon, name, detail, onRemove, children }: ChipProps): ReactNode {
  const { common } = useText();
  return (
    <li className={styles.chip}>
      <span className={styles.thumbnail}>{icon}</span>
      <span className={styles.words}>
        <bdi title={name}>{name}</bdi>
        <small>{detail}</small>
      </span>
      {children}
      <Button variant="quiet" icon={X} aria-label={common.removeNamed(name)} onPress={onRemove} />
    </li>
  );
}

/** What is attached to a draft, what is on its way, and what was refused. */
export function AttachmentChips({ attachments }: { attachments: Attachments }): ReactNode {
  const { attachments: text, common, format } = useText();
  const { projectId, attached, uploads, refusals } = attachments;
  const dismiss = (
    <Button
      variant="quiet"
      icon={X}
      aria-label={common.dismiss}
      onPress={attachments.dismissRefusals}
    />
  );
  return (
    <div className={styles.draft}>
      {attached.length + uploads.length > 0 && (
        <ul aria-label={text.title} className={styles.list}>
          {attached.map((each) => (
            <Chip
              key={each.id}
              icon={
                isPicture(each) ? (
                  <img alt="" src={addressOfAttachment(projectId, each)} />
                ) : (
                  <FileText />
                )
              }
              name={each.name}
              detail={format.bytes(each.size)}
              onRemove={() => attachments.remove(each)}
            >
              {attachments.fitsAsText(each) && (
                <Button
                  variant="quiet"
                  icon={TextCursorInput}
                  onPress={() => void attachments.turnIntoText(each)}
                >
                  {text.asText}
                </Button>
              )}
            </Chip>
          ))}
          {uploads.map(({ key, name, abort }) => (
            <Chip
              key={key}
              icon={<Spinner />}
              name={name}
              detail={text.uploading}
              onRemove={() => abort.abort()}
            />
          ))}
        </ul>
      )}
      {refusals.length > 0 && (
        <Notice tone="danger" action={dismiss}>
          {refusals.map((reason, index) => (
            <p key={index}>{reason}</p>
          ))}
        </Notice>
      )}
    </div>
  );
}
