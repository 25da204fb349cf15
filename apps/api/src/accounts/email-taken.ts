import { invalidFields, type RumoError } from '../platform/errors.ts';

export function emailTaken(): RumoError {
  return invalidFields(
    [{ field: 'email', message: 'already belongs to an account' }],
    'email_taken',
  );
}
