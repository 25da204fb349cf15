import { type Failure, FailureError, isProblem, toStorable } from '@rumo/contract';
import { GitError } from '@rumo/git';
import type { Logger } from 'pino';

export function toFailure(error: unknown, log: Logger): Failure {
  if (error instanceof FailureError)
    return { code: error.code, detail: toStorable(error.message), cap: error.cap };
  if (error instanceof GitError || isProblem(error, 'repository_unavailable')) {
    return { code: 'repository_unavailable', detail: toStorable(error.message) };
  }
  log.error({ err: error }, 'A run failed');
  return { code: 'internal_error', detail: '' };
}
