import { z } from 'zod';
import { countCodePoints, isStorable } from './unicode.ts';
import { fault } from './problems.ts';

export const notStorable = 'must not contain a NUL or an unpaired surrogate';

/** The base of every string that crosses the wire. */
export const storableText = z.string().refine(isStorable, { error: notStorable, abort: true });

export function textUpTo(maximum: number): z.ZodString {
  return storableText
    .refine((value) => value.length <= maximum || countCodePoints(value) <= maximum, {
      ...fault(`must be at most ${maximum.toLocaleString('en')} characters`, 'too_long', maximum),
      abort: true,
    })
    .meta({ maxLength: maximum });
}

/** A value that people paste, often with spaces or a line break around it. */
export function pastedText(maximum: number): z.ZodString {
  return textUpTo(maximum).trim().min(1, 'must not be empty');
}
