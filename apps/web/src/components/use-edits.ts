import { useState } from 'react';
import { changesBetween } from './changes-between.ts';

export interface Edits<Values> {
  /** What the form shows. */
  values: Values;
  /** What the form should send. */
  changes: Partial<Values>;
  edit: (changes: Partial<Values>) => void;
  /** Drops these changes, except where the field has been edited again since. */
  forget: (changes: Partial<Values>) => void;
  /** The props of the field with this name. */
  bind: <Name extends keyof Values>(
    name: Name,
  ) => { name: Name; value: Values[Name]; onChange: (value: Values[Name]) => void };
}

/**
 * A form's state, kept as the person's changes to what is saved. A field that they have not changed
 * follows `saved` and is not sent, so saving cannot undo what someone else did meanwhile.
 */
export function useEdits<Values extends object>(saved: Values): Edits<Values> {
  const [changes, setChanges] = useState<Partial<Values>>({});
  const values = { ...saved, ...changes };
  const edit = (more: object): void =>
    setChanges((current) => changesBetween<Values>(saved, { ...saved, ...current, ...more }));
  return {
    values,
    changes,
    edit,
    forget: (sent) => setChanges((current) => changesBetween(sent, current)),
    bind: (name) => ({ name, value: values[name], onChange: (value) => edit({ [name]: value }) }),
  };
}
