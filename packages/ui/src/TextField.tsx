import type { ReactNode } from 'react';
import {
  TextField as AriaTextField,
  type TextFieldProps as AriaTextFieldProps,
  FieldError,
  Input,
  Label,
  Text,
} from 'react-aria-components';
import styles from './Field.module.css';

interface TextFieldProps extends Omit<AriaTextFieldProps, 'children' | 'className'> {
  label: string;
  hint?: string;
  placeholder?: string;
}

/** Inside a `Form`, it shows the error that the form holds under its `name`. */
export function TextField({ label, hint, placeholder, ...props }: TextFieldProps): ReactNode {
  return (
    <AriaTextField autoComplete="off" {...props} className={styles.field}>
      <Label className={styles.label}>{label}</Label>
      <Input className={styles.input} placeholder={placeholder} spellCheck={false} />
      <FieldError className={styles.error} />
      {hint && (
        <Text slot="description" className={styles.hint}>
          {hint}
        </Text>
      )}
    </AriaTextField>
  );
}
