import type { ReactNode } from 'react';
import {
  NumberField as AriaNumberField,
  FieldError,
  Input,
  Label,
  Text,
} from 'react-aria-components';
import styles from './Field.module.css';

interface NumberFieldProps {
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  /** `null` is a blank field. */
  value: number | null;
  /** Called when the person leaves the field or presses Enter, since half a number is no value. */
  onChange: (value: number | null) => void;
  /** Called at each keystroke. */
  onInput?: () => void;
}

/** A whole number takes decimals too: with its comma refused, a Brazilian's `1.000,00` would be 100,000. */
const unrounded = { maximumFractionDigits: 20 };

/** Reads and shows a number that is not negative, as the page's language writes it. */
export function NumberField({
  label,
  hint,
  placeholder,
  value,
  onChange,
  ...props
}: NumberFieldProps): ReactNode {
  return (
    <AriaNumberField
      {...props}
      isWheelDisabled
      minValue={0}
      formatOptions={unrounded}
      value={value ?? NaN}
      onChange={(typed) => onChange(Number.isNaN(typed) ? null : typed)}
      className={styles.field}
    >
      <Label className={styles.label}>{label}</Label>
      {/* React Aria names only a hidden input, but a form knows by this name which field is being corrected. */}
      <Input name={props.name} className={styles.input} placeholder={placeholder} />
      <FieldError className={styles.error} />
      {hint && (
        <Text slot="description" className={styles.hint}>
          {hint}
        </Text>
      )}
    </AriaNumberField>
  );
}
