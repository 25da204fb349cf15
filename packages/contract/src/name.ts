import { limits } from './limits.ts';
import { fitsNameLimit, normalizeName } from './normalize-name.ts';
import { fault } from './problems.ts';
import { storableText } from './text.ts';

const tooLong = fault(
  `must be at most ${limits.nameGraphemes} characters`,
  'too_long',
  limits.nameGraphemes,
);

/** A label that may be absent: blank text means the same as `null`. */
export const optionalName = storableText
  .nullable()
  .transform((input) => (input === null ? null : normalizeName(input)))
  .refine((name) => name === null || fitsNameLimit(name), tooLong);

export const requiredName = storableText
  .transform((input) => normalizeName(input) ?? '')
  .refine((name) => name !== '', fault('must not be blank', 'required'))
  .refine(fitsNameLimit, tooLong);
