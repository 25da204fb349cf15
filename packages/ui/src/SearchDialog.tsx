import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import styles from './SearchDialog.module.css';
import { Suggestions } from './Suggestions.tsx';
import { type Suggestion, useSuggestions } from './use-suggestions.ts';

interface SearchDialogProps {
  title: string;
  placeholder: string;
  closeLabel: string;
  typed: string;
  onType: (typed: string) => void;
  matches: Suggestion[];
  onClose: () => void;
  /** Shown below the matches. */
  children?: ReactNode;
}

/** A field, and a list of what matches it to pick from. */
export function SearchDialog({
  placeholder,
  typed,
  onType,
  matches,
  children,
  ...dialog
}: SearchDialogProps): ReactNode {
  const suggestions = useSuggestions(typed.trim(), matches);
  return (
    <Dialog isDismissable {...dialog}>
      <div className={styles.search}>
        <input
          autoFocus
          role="combobox"
          aria-expanded={matches.length > 0}
          aria-label={dialog.title}
          aria-controls={suggestions.listId}
          {...suggestions.fieldProps}
          dir="auto"
          spellCheck={false}
          placeholder={placeholder}
          value={typed}
          onChange={({ target }) => onType(target.value)}
          onKeyDown={suggestions.onKeyDown}
        />
        <Suggestions label={dialog.title} state={suggestions} />
        {children && <output>{children}</output>}
      </div>
    </Dialog>
  );
}
