import type { ReactNode } from 'react';
import {
  TextField as AriaTextField,
  type TextFieldProps as AriaTextFieldProps,
  FieldError,
  Input,
  Label,
  Text,
  TextArea,
} from 'react-aria-components';
import styles from './Field.module.css';

interface TextFieldProps extends Omit<AriaTextFieldProps, 'children' | 'className'> {
  label: string;
  hint?: string;
  placeholder?: string;
  /** Replaces the words of the form's error. */
  errorMessage?: string;
  isLabelHidden?: boolean;
  /** Makes it take several lines. It starts this high, and grows. */
  rows?: number;
}

/** Inside a `Form`, it shows the error that the form holds under its `name`. */
export function TextField({
  label,
  hint,
  placeholder,
  errorMessage,
  isLabelHidden,
  rows,
  ...props
}: TextFieldProps): ReactNode {
  return (
    <AriaTextField
      autoComplete="off"
      {...props}
      aria-label={isLabelHidden ? label : undefined}
      className={styles.field}
    >
      {!isLabelHidden && <Label className={styles.label}>{label}</Label>}
      {rows ? (
        <TextArea
          dir="auto"
          rows={rows}
          className={styles.input}
          style={{ minHeight: `calc(${rows}lh + 0.75rem)` }}
          placeholder={placeholder}
        />
      ) : (
        <Input className={styles.input} placeholder={placeholder} spellCheck={false} />
      )}
      <FieldError className={styles.error}>{errorMessage}</FieldError>
      {hint && (
        <Text slot="description" className={styles.hint}>
          {hint}
        </Text>
      )}
    </AriaTextField>
  );
}
