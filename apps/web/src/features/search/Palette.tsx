import { SearchDialog } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { useText } from '../../locales/use-text.ts';
import { type PaletteProps, useMatches } from './use-matches.tsx';

export function Palette(props: PaletteProps): ReactNode {
  const { palette: text, common } = useText();
  const [typed, setTyped] = useState('');
  return (
    <SearchDialog
      title={text.title}
      placeholder={text.placeholder}
      closeLabel={common.close}
      typed={typed}
      onType={setTyped}
      matches={useMatches(typed.trim(), props)}
      onClose={props.onClose}
    />
  );
}
