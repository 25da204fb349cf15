import { Dialog, Suggestions, useSuggestions } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { useText } from '../../locales/use-text.ts';
import styles from './Palette.module.css';
import { type PaletteProps, useMatches } from './use-matches.tsx';

export function Palette(props: PaletteProps): ReactNode {
  const { palette: text, common } = useText();
  const [typed, setTyped] = useState('');
  const query = typed.trim();
  const suggestions = useSuggestions(query, useMatches(query, props));
  return (
    <Dialog isDismissable title={text.title} closeLabel={common.close} onClose={props.onClose}>
      <div className={styles.palette}>
        <input
          autoFocus
          role="combobox"
          aria-expanded
          aria-label={text.title}
          aria-controls={suggestions.listId}
          {...suggestions.fieldProps}
          dir="auto"
          spellCheck={false}
          placeholder={text.placeholder}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={suggestions.onKeyDown}
        />
        <Suggestions label={text.title} state={suggestions} />
      </div>
    </Dialog>
  );
}
