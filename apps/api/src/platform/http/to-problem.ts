import { STATUS_CODES } from 'node:http';
import { limits, type Problem, problemStatus } from '@rumo/contract';
import { ForgeError } from '@rumo/forge';
import { GitError } from '@rumo/git';
import type { Logger } from 'pino';
import { z } from 'zod';
import { faultOf } from '../database/faults.ts';
import { notFound, RumoError } from '../errors.ts';

const gitCodes = {
  not_found: 'not_found',
  unreadable: 'file_unreadable',
  unavailable: 'repository_unavailable',
  // This is the code that a refused push has always had. Its detail names the rule.
  refused: 'repository_unavailable',
  behind: 'repository_unavailable',
} as const;

/** What Express and its body parser throw at a request that they cannot read. */
const unreadableRequest = z.object({
  status: z.int().min(400).max(499),
  type: z.string().optional(),
});

export function unsupportedMediaType(): RumoError {
  return new RumoError(
    'unsupported_media_type',
    'Send the body as UTF-8 JSON, with Content-Type: application/json.',
  );
}

export function storageFull(): RumoError {
  return new RumoError(
    'storage_full',
    "The server's disk is full, so this was not stored. Free some space there, then try again.",
  );
}

function asRefusal(error: unknown, log: Logger): RumoError | null {
  if (error instanceof RumoError) return error;
  if (error instanceof GitError) return new RumoError(gitCodes[error.reason], error.message);
  if (error instanceof ForgeError) return new RumoError(`forge_${error.reason}`, error.message);

  const fault = faultOf(error);
  if (fault === 'row_vanished') return notFound('resource');
  if (fault) log.warn({ reason: String(error) }, 'Storage failed a request');
  if (fault === 'disk_full') return storageFull();
  if (fault === 'unreachable') {
    return new RumoError(
      'database_unavailable',
      'Rumo cannot reach its database just now. Try again shortly.',
    );
  }

  const { data: unreadable } = unreadableRequest.safeParse(error);
  if (!unreadable) return null;
  if (unreadable.status === 415) return unsupportedMediaType();
  if (unreadable.status === 413) {
    return new RumoError(
      'body_too_large',
      `The body is over ${limits.bodyBytes} bytes. Send less.`,
    );
  }
  return unreadable.type === 'entity.parse.failed'
    ? new RumoError(
        'malformed_json',
        'The body is not a valid JSON object. Check its quotes, commas and brackets.',
      )
    : new RumoError(
        'invalid_request',
        'The request cannot be read. Check how its address and body are encoded.',
      );
}

/** The one place where an error becomes an answer. What was not foreseen is logged, not shown. */
export function toProblem(error: unknown, log: Logger): Problem {
  let refusal = asRefusal(error, log);
  if (!refusal) {
    log.error({ err: error }, 'A request failed');
    refusal = new RumoError(
      'internal_error',
      "Rumo hit an error. Try again; if it persists, see the server's log.",
    );
  }
  const status = problemStatus[refusal.code];
  const title = STATUS_CODES[status] ?? 'Error';
  return {
    type: 'about:blank',
    title,
    status,
    code: refusal.code,
    detail: refusal.message,
    ...refusal.extensions,
  };
}
