/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events -- The field takes the keys. */
import type { ReactNode } from 'react';
import styles from './Popup.module.css';
import type { Suggestion, SuggestionsState } from './use-suggestions.ts';

export function Suggestions({
  label,
  state,
}: {
  label: string;
  state: SuggestionsState;
}): ReactNode {
  const { listId, items, active, activate, idOf } = state;
  if (items.length === 0) return null;

  const option = (item: Suggestion): ReactNode => (
    <div
      key={item.id}
      id={idOf(item)}
      role="option"
      tabIndex={-1}
      aria-selected={item === active}
      className={styles.item}
      onPointerMove={() => activate(item)}
      onClick={item.pick}
    >
      <item.icon />
      <div className={styles.words}>
        <div>{item.title}</div>
        {item.detail && <div>{item.detail}</div>}
      </div>
      {item.aside}
    </div>
  );

  return (
    <div
      id={listId}
      role="listbox"
      tabIndex={-1}
      aria-label={label}
      className={styles.list}
      // A press must not take the focus from the field.
      onMouseDown={(event) => event.preventDefault()}
    >
      {[...new Set(items.map(({ group }) => group))].map((group) => (
        <div key={group} role="group" aria-label={group}>
          <div aria-hidden className={styles.group}>
            {group}
          </div>
          {items.filter((item) => item.group === group).map(option)}
        </div>
      ))}
    </div>
  );
}
