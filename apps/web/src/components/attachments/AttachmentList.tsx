import type { Attachment } from '@rumo/contract';
import { buttonClass, Cluster, Dialog } from '@rumo/ui';
import { Download, FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useText } from '../../locales/use-text.ts';
import { addressOfAttachment, isPicture } from './attachment-address.ts';
import styles from './Attachments.module.css';

function Picture({ name, address }: { name: string; address: string }): ReactNode {
  const { attachments: text, common } = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.picture}
        onClick={() => setOpen(true)}
      >
        <img alt={name} src={address} loading="lazy" />
      </button>
      {isOpen && (
        <Dialog
          shape="sheet"
          title={<bdi>{name}</bdi>}
          closeLabel={common.close}
          onClose={() => setOpen(false)}
        >
          <div className={styles.enlarged}>
            <img alt={name} src={address} />
            <Cluster align="end">
              <a href={address} download={name} className={buttonClass()}>
                <Download />
                {text.download}
              </a>
            </Cluster>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** What was sent with a message or a task. A picture opens larger, and any other file downloads. */
export function AttachmentList({
  projectId,
  attachments = [],
}: {
  projectId: string;
  attachments: Attachment[] | undefined;
}): ReactNode {
  const { attachments: text, format } = useText();
  if (attachments.length === 0) return null;
  return (
    <ul aria-label={text.title} className={styles.list}>
      {attachments.map((each) => (
        <li key={each.id}>
          {isPicture(each) ? (
            <Picture name={each.name} address={addressOfAttachment(projectId, each)} />
          ) : (
            <a
              href={addressOfAttachment(projectId, each)}
              download={each.name}
              className={styles.chip}
            >
              <span className={styles.thumbnail}>
                <FileText />
              </span>
              <span className={styles.words}>
                <bdi title={each.name}>{each.name}</bdi>
                <small>{format.bytes(each.size)}</small>
              </span>
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}
