import { z } from 'zod';
import { storableText } from './text.ts';

export const failureCode = z.enum([
  'no_connection',
  'no_model',
  'key_refused',
  'model_not_found',
  'not_a_model_api',
  'rate_limited',
  'unreachable',
  'stream_cut',
  'timed_out',
  'empty_reply',
  'reply_too_long',
  'context_overflow',
  'step_limit',
  'repeating',
  'cannot_call_tools',
  'task_cap_reached',
  'project_cap_reached',
  'provider_error',
  'agent_missing',
  'agent_login_required',
  'agent_crashed',
  'command_limit',
  'agent_hung',
  'agent_invalid_output',
  'agent_protocol',
  'agent_error',
  'no_sandbox',
  'repository_unavailable',
  'setup_failed',
  'command_denied',
  'internal_error',
]);
export type FailureCode = z.output<typeof failureCode>;

/** How much of a cap has been used, so that a client can say it in its own language. */
const reachedCap = z.strictObject({
  unit: z.enum(['steps', 'tokens', 'cost']),
  used: z.number(),
  limit: z.number(),
});
export type ReachedCap = z.output<typeof reachedCap>;

/** Why a turn or a connection's test failed. `detail` is what the model's server, git or a command said. */
export const failure = z.strictObject({
  code: failureCode,
  detail: storableText,
  cap: reachedCap.optional(),
});
export type Failure = z.output<typeof failure>;

/** Why a task cannot go on without a person. */
export const blocker = failure.extend({
  code: z.enum([
    ...failureCode.options,
    'stopped',
    'interrupted',
    'question',
    'check_failed',
    'conflict_unresolved',
    'dependency_cancelled',
    'worktree_edited',
  ]),
  /** What the agent said, when it answered a failed check by changing nothing. */
  reply: storableText.optional(),
  /** With `check_failed`: the base fails in the same way, and the change has added no failure. */
  isBaseAtFault: z.boolean().optional(),
});
export type Blocker = z.output<typeof blocker>;

/** A failure whose cause is already known. */
export class FailureError extends Error {
  readonly code: FailureCode;
  readonly cap: ReachedCap | undefined;

  constructor(code: FailureCode, detail = '', cap?: ReachedCap) {
    super(detail);
    this.code = code;
    this.cap = cap;
  }
}
