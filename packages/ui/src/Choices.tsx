import { type ReactNode, useId } from 'react';
import { Checkbox } from './Checkbox.tsx';
import styles from './Field.module.css';

interface ChoicesProps {
  label: string;
  multiple?: boolean;
  options: { value: string; label: string }[];
  value: string[];
  onChange: (value: string[]) => void;
  children?: ReactNode;
}

/** Radio buttons, or with `multiple` checkboxes. */
export function Choices({
  label,
  multiple = false,
  options,
  value,
  onChange,
  children,
}: ChoicesProps): ReactNode {
  const name = useId();
  function choose(chosen: string, isChecked: boolean): void {
    const others = multiple ? value.filter((each) => each !== chosen) : [];
    onChange(isChecked ? [...others, chosen] : others);
  }
  return (
    <fieldset className={styles.choices}>
      <legend className={styles.label}>{label}</legend>
      {options.map((option) => (
        <Checkbox
          key={option.value}
          type={multiple ? 'checkbox' : 'radio'}
          name={name}
          label={option.label}
          checked={value.includes(option.value)}
          onChange={({ target }) => choose(option.value, target.checked)}
        />
      ))}
      {children}
    </fieldset>
  );
}
