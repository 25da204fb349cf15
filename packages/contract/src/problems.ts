import { z } from 'zod';

/** Every error code, with its HTTP status. */
export const problemStatus = {
  invalid_request: 400,
  malformed_json: 400,
  file_empty: 400,
  unauthenticated: 401,
  wrong_credentials: 401,
  forbidden: 403,
  foreign_origin: 403,
  setup_link_invalid: 403,
  not_found: 404,
  email_taken: 409,
  last_admin: 409,
  last_maintainer: 409,
  only_copy: 409,
  session_consultative: 409,
  session_closed: 409,
  session_active: 409,
  execution_exists: 409,
  ideation_not_started: 409,
  ideation_already_started: 409,
  nothing_to_retry: 409,
  session_creative: 409,
  no_questions: 409,
  no_plan: 409,
  plan_outdated: 409,
  no_execution_session: 409,
  tasks_unfinished: 409,
  task_finished: 409,
  not_in_review: 409,
  review_outdated: 409,
  approval_decided: 409,
  base_conflict: 409,
  nothing_to_deliver: 409,
  workstream_closed: 409,
  default_workstream: 409,
  already_delivered: 409,
  not_merged: 409,
  revert_conflict: 409,
  not_checked: 409,
  no_forge: 409,
  no_pull_request: 409,
  pull_request_closed: 409,
  no_feedback: 409,
  no_preview_command: 409,
  no_preview_address: 409,
  nothing_to_preview: 409,
  too_many_previews: 409,
  queue_full: 409,
  too_many_pins: 409,
  stale_run: 409,
  body_too_large: 413,
  file_too_large: 413,
  unsupported_media_type: 415,
  file_unsupported: 415,
  idempotency_key_reused: 422,
  repository_unavailable: 422,
  file_unreadable: 422,
  push_refused: 422,
  forge_token_refused: 422,
  forge_refused: 422,
  forge_rate_limited: 422,
  forge_unavailable: 422,
  oidc_unavailable: 422,
  rate_limited: 429,
  internal_error: 500,
  database_unavailable: 503,
  preview_unavailable: 503,
  storage_full: 507,
} as const;
export type ProblemCode = keyof typeof problemStatus;

const fieldError = z.object({
  field: z.string(),
  message: z.string(),
  /** For the faults that a person makes in a form, so that a client can word them itself. */
  code: z
    .enum([
      'required',
      'too_short',
      'too_long',
      'too_small',
      'too_big',
      'not_a_number',
      'not_an_email',
      'not_an_address',
      'not_a_host',
      'not_a_domain',
      'not_https',
      'not_a_key',
      'enter_again',
    ])
    .optional(),
  /** With `too_short`, `too_long`, `too_small` and `too_big`. */
  limit: z.number().optional(),
});
export type FieldError = z.output<typeof fieldError>;

/** The options of a refinement whose fault has a code. */
export function fault(
  error: string,
  code: FieldError['code'],
  limit?: number,
): { error: string; params: Pick<FieldError, 'code' | 'limit'> } {
  return { error, params: { code, limit } };
}

export function fieldCodeOf(issue: z.core.$ZodIssue): Pick<FieldError, 'code' | 'limit'> {
  switch (issue.code) {
    case 'custom':
      return issue.params ?? {};
    case 'invalid_type':
      return ['number', 'int'].includes(issue.expected) ? { code: 'not_a_number' } : {};
    case 'too_small': {
      const limit = Number(issue.minimum);
      if (issue.origin !== 'string') return { code: 'too_small', limit };
      return limit === 1 ? { code: 'required' } : { code: 'too_short', limit };
    }
    case 'too_big':
      return {
        code: issue.origin === 'string' ? 'too_long' : 'too_big',
        limit: Number(issue.maximum),
      };
    default:
      return {};
  }
}

/** An RFC 9457 problem document. */
export const problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(problemStatus) as ProblemCode[]),
    detail: z.string(),
    errors: z.array(fieldError).optional(),
    /** With `execution_exists`: the project's execution session. */
    sessionId: z.string().optional(),
    /** With `rate_limited`: the same as the `Retry-After` header. */
    retryAfterSeconds: z.int().optional(),
  })
  .meta({ id: 'Problem' });
export type Problem = z.output<typeof problem>;
