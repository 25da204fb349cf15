import { TextField } from '@rumo/ui';
import { type ReactNode, useState } from 'react';
import { readNumber } from '../locales/read-number.ts';
import { useText } from '../locales/use-text.ts';

/** Stands for text that is no number. No setting may be negative, so the server refuses it by the field's name. */
const unreadable = -1;

interface NumberFieldProps {
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  /** What is wrong with a number that could be read. */
  errorMessage?: string;
  /** `null` is a blank field. */
  value: number | null;
  onChange: (value: number | null) => void;
}

/**
 * Reads and shows a number as the person's language writes it. React Aria's own field swallows the keys
 * that it does not expect, which turns `32k` into 32 without a word.
 */
export function NumberField({ value, onChange, ...field }: NumberFieldProps): ReactNode {
  const { common, format } = useText();
  const [typed, setTyped] = useState('');
  const [isTyping, setTyping] = useState(false);
  const written = value?.toLocaleString(format.locale, { maximumFractionDigits: 20 }) ?? '';

  function read(text: string): void {
    setTyped(text);
    setTyping(true);
    const number = readNumber(text, format.locale);
    if (text.trim() === '') onChange(null);
    else onChange(Number.isNaN(number) ? unreadable : number);
  }

  return (
    <TextField
      {...field}
      inputMode="decimal"
      value={isTyping || value === unreadable ? typed : written}
      errorMessage={value === unreadable ? common.notANumber : field.errorMessage}
      onChange={read}
      onBlur={() => setTyping(false)}
    />
  );
}
