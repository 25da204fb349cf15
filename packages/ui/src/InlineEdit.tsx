import { Pencil } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useId,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import styles from './InlineEdit.module.css';
import { isComposing } from './is-composing.ts';

export interface InlineEditHandle {
  open: () => void;
}

interface InlineEditProps {
  ref?: Ref<InlineEditHandle>;
  value: string;
  /** What the field starts with, when that is not `value`: text whose saving failed. */
  unsaved?: string;
  placeholder: string;
  buttonLabel: string;
  inputLabel: string;
  /** Why this text cannot be saved, if it cannot. The field then stays open. */
  validate: (text: string) => string | null;
  onSave: (text: string) => void;
}

/** Text that becomes a field when activated. Enter or leaving saves; Escape cancels. */
export function InlineEdit(props: InlineEditProps): ReactNode {
  const { ref, value, unsaved, placeholder, buttonLabel, inputLabel, validate, onSave } = props;
  const [draft, setDraft] = useState<string | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  // Removing the field blurs it, and that blur must not save again, or save what Escape cancelled.
  const isOpen = useRef(false);
  // Leaving the field untouched must not undo what someone else has saved meanwhile.
  const valueAtOpening = useRef(value);
  const errorId = useId();

  useImperativeHandle(ref, () => ({ open }));

  function open(): void {
    if (isOpen.current) return;
    isOpen.current = true;
    valueAtOpening.current = value;
    setDraft(unsaved ?? value);
  }

  if (draft === null) {
    return (
      <button
        ref={button}
        type="button"
        className={styles.button}
        aria-label={buttonLabel}
        onClick={open}
      >
        <bdi data-placeholder={placeholder}>{value}</bdi>
        <Pencil />
      </button>
    );
  }

  const error = validate(draft);

  const close = ({ save, refocus }: { save: boolean; refocus: boolean }): void => {
    if (!isOpen.current || (save && error)) return;
    isOpen.current = false;
    if (save && draft !== valueAtOpening.current) onSave(draft);
    flushSync(() => setDraft(null));
    if (refocus) button.current?.focus();
  };

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    close({ save: event.key === 'Enter', refocus: true });
  }

  return (
    <span className={styles.editor}>
      <input
        autoFocus
        dir="auto"
        enterKeyHint="done"
        value={draft}
        placeholder={placeholder}
        aria-label={inputLabel}
        aria-invalid={error !== null}
        aria-describedby={error ? errorId : undefined}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={onKeyDown}
        onBlur={({ relatedTarget }) => close({ save: true, refocus: relatedTarget === null })}
      />
      {error && (
        <span id={errorId} role="alert" className={styles.error}>
          {error}
        </span>
      )}
    </span>
  );
}
