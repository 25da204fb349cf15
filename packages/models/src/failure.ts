import { excerpt, type Failure, type FailureCode, FailureError, toStorable } from '@rumo/contract';
import { APICallError, RetryError } from 'ai';
import { z } from 'zod';

/** Servers share no code for this, so it is known by their wording. */
const overflow =
  /context[ _](length|size|window)|prompt is too long|too many tokens|maximum.{0,30}tokens|input is too long/i;
const notReached = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|Cannot connect|fetch failed/;
const cut = /terminated|other side closed|ECONNRESET|UND_ERR_SOCKET|without a finish reason/;

const errorLike = z.union([
  z.object({ message: z.string(), cause: z.unknown().optional() }),
  z
    .object({ error: z.object({ message: z.string() }) })
    .transform(({ error }) => ({ ...error, cause: null })),
]);

function messagesOf(error: unknown): string[] {
  if (typeof error === 'string') return [error];
  const { data } = errorLike.safeParse(error);
  return data ? [data.message, ...messagesOf(data.cause)] : [];
}

export function failureOfStatus(status: number): FailureCode {
  const known: Record<number, FailureCode> = {
    401: 'key_refused',
    403: 'key_refused',
    404: 'model_not_found',
    413: 'context_overflow',
    429: 'rate_limited',
  };
  return known[status] ?? 'provider_error';
}

function codeOf(error: unknown, detail: string): FailureCode {
  if (error instanceof FailureError) return error.code;
  if (error instanceof Error && error.name === 'TimeoutError') return 'timed_out';

  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  const byStatus = failureOfStatus(status ?? 0);
  if (byStatus !== 'provider_error') return byStatus;
  if (overflow.test(detail)) return 'context_overflow';
  // Node's fetch gives up after five minutes of silence.
  if (/(Headers|Body) Timeout Error/.test(detail)) return 'timed_out';
  if (cut.test(detail)) return 'stream_cut';
  return notReached.test(detail) ? 'unreachable' : 'provider_error';
}

/** Names the cause of whatever a model call threw. Some servers quote the key; that is removed. */
export function describeFailure(thrown: unknown, apiKey: string): Failure {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const said = [...new Set(messagesOf(error))].filter(Boolean).join(': ');
  const detail = apiKey ? said.replaceAll(apiKey, '[key]') : said;
  return { code: codeOf(error, said), detail: toStorable(excerpt(detail, 1000)) };
}
