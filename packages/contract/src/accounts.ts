import { z } from 'zod';
import { limits } from './limits.ts';
import { requiredName } from './name.ts';
import { id, timestamp } from './primitives.ts';
import { fault } from './problems.ts';
import { pastedText, textUpTo } from './text.ts';

export const email = pastedText(254)
  .toLowerCase()
  .refine(
    (address) => z.regexes.email.test(address),
    fault('must be an email address', 'not_an_email'),
  );

export const enteredPassword = textUpTo(limits.passwordMaximum);
export const newPassword = enteredPassword.min(
  limits.passwordMinimum,
  `must be at least ${limits.passwordMinimum} characters`,
);

export const newAccount = z.strictObject({ name: requiredName, email, password: newPassword });

/** What anyone who is signed in may know about anyone else. */
export const person = z.object({ id, name: z.string(), email: z.string() });
export type Person = z.output<typeof person>;

export const user = person
  .extend({ admin: z.boolean(), disabled: z.boolean(), createdAt: timestamp })
  .meta({ id: 'User' });
export type User = z.output<typeof user>;

export const apiToken = z.object({ id, name: z.string(), createdAt: timestamp });
export type ApiToken = z.output<typeof apiToken>;
