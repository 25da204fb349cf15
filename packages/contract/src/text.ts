import { z } from 'zod';

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export function isStorable(value: string): boolean {
  return value.isWellFormed() && !value.includes('\0');
}

/** For text that nobody can be asked to correct, such as a model's reply or a file's content. */
export function toStorable(value: string): string {
  return value.toWellFormed().replaceAll('\0', '\uFFFD');
}

export function countCodePoints(value: string): number {
  return Array.from(value).length;
}

/** The first `maximum` code points, with an ellipsis when that is not all. */
export function excerpt(value: string, maximum: number): string {
  const kept = Array.from(value.slice(0, maximum * 2))
    .slice(0, maximum)
    .join('');
  return kept.length < value.length ? `${kept}…` : value;
}

export const notStorable = 'must not contain a NUL or an unpaired surrogate';

/** The base of every string that crosses the wire. */
export const storableText = z.string().refine(isStorable, { error: notStorable, abort: true });

export function textUpTo(maximum: number): z.ZodString {
  return storableText
    .refine((value) => value.length <= maximum || countCodePoints(value) <= maximum, {
      error: `must be at most ${maximum.toLocaleString('en')} characters`,
      abort: true,
    })
    .meta({ maxLength: maximum });
}

/** A value that people paste, often with spaces or a line break around it. */
export function pastedText(maximum: number): z.ZodString {
  return textUpTo(maximum).trim().min(1, 'must not be empty');
}
