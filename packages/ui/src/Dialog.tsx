import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './Button.tsx';
import styles from './Dialog.module.css';

interface DialogProps {
  title: ReactNode;
  closeLabel: string;
  onClose: () => void;
  /** A sheet fills the height at the right, for reading; a drawer at the left, for getting around. */
  shape?: 'box' | 'sheet' | 'drawer';
  /** Whether a click outside closes it. Not for a form, where a stray one would lose what was typed. */
  isDismissable?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({
  title,
  closeLabel,
  onClose,
  shape = 'box',
  isDismissable = shape !== 'box',
  children,
}: DialogProps): ReactNode {
  return (
    <ModalOverlay
      isOpen
      isDismissable={isDismissable}
      onOpenChange={onClose}
      className={styles.scrim}
    >
      <Modal className={styles[shape]}>
        <AriaDialog className={styles.dialog}>
          <div className={styles.header}>
            <Heading slot="title">{title}</Heading>
            <Button variant="quiet" icon={X} aria-label={closeLabel} onPress={onClose} />
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
