import type { FieldError, Problem, ProblemCode } from '@rumo/contract';

type Extensions = Pick<Problem, 'errors' | 'sessionId' | 'retryAfterSeconds'>;

/** A refusal that the caller can act on. The message is a sentence that says what to do. */
export class RumoError extends Error {
  readonly code: ProblemCode;
  readonly extensions: Extensions;

  constructor(code: ProblemCode, detail: string, extensions: Extensions = {}) {
    super(detail);
    this.code = code;
    this.extensions = extensions;
  }
}

/** A reason why Rumo cannot start, written for the person at the terminal. */
export class StartupError extends Error {}

/** There is no installation where a command was told to look. */
export class NoDataError extends StartupError {}

export function invalidFields(
  errors: FieldError[],
  code: ProblemCode = 'invalid_request',
): RumoError {
  return new RumoError(code, errors.map(({ field, message }) => `${field} ${message}.`).join(' '), {
    errors,
  });
}

/** Also the answer for what the caller may not know exists. */
export function notFound(thing: string): RumoError {
  return new RumoError(
    'not_found',
    `There is no such ${thing}, or you have no access to it. Check the address.`,
  );
}
