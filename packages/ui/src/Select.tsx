import { type ReactNode, useId } from 'react';
import styles from './Field.module.css';

interface SelectProps<Value extends string> {
  label: string;
  /** For a select whose place in a row already says what it is. */
  isLabelHidden?: boolean;
  hint?: string;
  /** Those of one `group` must be next to each other. */
  options: readonly { value: Value; label: string; group?: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, isLabelHidden, hint, options, value, onChange } = props;
  const id = useId();
  const optionsOf = (group: string | undefined): ReactNode =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));
  return (
    <div className={styles.field}>
      {!isLabelHidden && (
        <label htmlFor={id} className={styles.label}>
          {label}
        </label>
      )}
      <select
        id={id}
        className={styles.input}
        aria-label={isLabelHidden ? label : undefined}
        aria-describedby={hint && `${id}-hint`}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
      >
        {[...new Set(options.map(({ group }) => group))].map((group) =>
          group === undefined ? (
            optionsOf(group)
          ) : (
            <optgroup key={group} label={group}>
              {optionsOf(group)}
            </optgroup>
          ),
        )}
      </select>
      {hint && (
        <span id={`${id}-hint`} className={styles.hint}>
          {hint}
        </span>
      )}
    </div>
  );
}
