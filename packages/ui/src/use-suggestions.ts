import type { LucideIcon } from 'lucide-react';
import { type AriaAttributes, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { isComposing } from './is-composing.ts';

export interface Suggestion {
  id: string;
  /** Those of one group must be next to each other. */
  group: string;
  icon: LucideIcon;
  title: ReactNode;
  detail?: ReactNode;
  aside?: ReactNode;
  pick: () => void;
}

export interface SuggestionsState {
  listId: string;
  items: Suggestion[];
  active: Suggestion | undefined;
  activate: (item: Suggestion) => void;
  idOf: (item: Suggestion) => string;
  fieldProps: AriaAttributes;
  /** Prevents the default of a key that it takes. */
  onKeyDown: (event: KeyboardEvent) => void;
}

/** A list that is steered from a text field, which keeps the focus. A new `query` starts at the top. */
export function useSuggestions(query: string, items: Suggestion[]): SuggestionsState {
  const listId = useId();
  // By id, so that results which arrive late do not move the choice.
  const [chosen, setChosen] = useState<{ query: string; id: string }>();
  const active = items.find(({ id }) => chosen?.query === query && id === chosen.id) ?? items[0];
  const activate = ({ id }: Suggestion): void => setChosen({ query, id });
  const idOf = (item: Suggestion): string => `${listId}-${items.indexOf(item)}`;

  function onKeyDown(event: KeyboardEvent): void {
    if (!active || isComposing(event) || event.shiftKey) return;
    if (event.key === 'Enter') active.pick();
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const step = event.key === 'ArrowDown' ? 1 : -1;
      const next = items.at((items.indexOf(active) + step) % items.length) ?? active;
      activate(next);
      document.getElementById(idOf(next))?.scrollIntoView({ block: 'nearest' });
    } else return;
    event.preventDefault();
  }

  const fieldProps: AriaAttributes = {
    'aria-autocomplete': 'list',
    'aria-controls': active && listId,
    'aria-activedescendant': active && idOf(active),
  };
  return { listId, items, active, activate, idOf, fieldProps, onKeyDown };
}
