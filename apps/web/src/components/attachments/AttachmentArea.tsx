import {
  type ClipboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { useText } from '../../locales/use-text.ts';
import styles from './Attachments.module.css';
import type { Attachments } from './use-attachments.ts';

/** Takes the files that are pasted into it, or dropped anywhere on its page or dialog. */
export function AttachmentArea({
  attachments,
  children,
}: {
  attachments: Attachments;
  children: ReactNode;
}): ReactNode {
  const text = useText().attachments;
  const area = useRef<HTMLDivElement>(null);
  const [isDraggedOver, setDraggedOver] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDraggedOver(event.type === 'dragover');
    if (event.type === 'drop') attachments.add([...event.dataTransfer.files]);
  });
  // A file that missed the field would otherwise be opened by the browser, in place of Rumo.
  useEffect(() => {
    const target = area.current?.closest<HTMLElement>('[role=dialog], main');
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      target?.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function onPaste(event: ClipboardEvent): void {
    const { clipboardData, target } = event;
    const pasted = clipboardData.getData('text/plain');
    // Office programs put a picture of the copied text beside the text itself.
    const isRichText = pasted.trim() !== '' && clipboardData.types.includes('text/html');
    if (clipboardData.files.length > 0 && !isRichText) {
      event.preventDefault();
      attachments.add([...clipboardData.files]);
    } else if (target instanceof HTMLTextAreaElement && attachments.takePaste(pasted))
      event.preventDefault();
  }

  return (
    <div ref={area} className={styles.area} onPaste={onPaste}>
      {children}
      {isDraggedOver && <p className={styles.dropHere}>{text.dropHere}</p>}
    </div>
  );
}
