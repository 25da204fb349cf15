import { APICallError } from '@ai-sdk/provider';
import { excerpt, type Failure, type FailureCode, FailureError, toStorable } from '@rumo/contract';
import { z } from 'zod';

/** Servers share no code for this, so it is known by their wording. */
const overflow =
  /context[ _](length|size|window|limit)|(prompt|input) is too long|too many tokens|maximum(?!.{0,30}output).{0,30}tokens|maximum prompt length|reduce the length|exceeded model token limit|too many images|too much media|number of images/i;
const notReached = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|Cannot connect|fetch failed/;
const cut = /terminated|other side closed|ECONNRESET|UND_ERR_SOCKET|without a finish reason/;
/** Gemini and xAI say this with a 400. */
const badKey = /API key not valid|valid API key|incorrect API key/i;

const errorFields = z.object({
  loc: z.array(z.unknown()).optional().catch(undefined),
  message: z.unknown().optional(),
  msg: z.unknown().optional(),
  error: z.unknown().optional(),
  errors: z.unknown().optional(),
  detail: z.unknown().optional(),
  cause: z.unknown().optional(),
  /** OpenRouter keeps the words of the provider behind it here. */
  metadata: z.object({ raw: z.unknown() }).optional().catch(undefined),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // A gateway's error page says nothing that its status does not.
    return text.trimStart().startsWith('<') ? undefined : text;
  }
}

/** The sentences in an error, in whichever shape its provider wraps them. */
function wordsOf(error: unknown): string[] {
  if (typeof error === 'string') return error.trim() ? [error.trim()] : [];
  if (Array.isArray(error)) return error.flatMap(wordsOf);
  if (APICallError.isInstance(error)) {
    const own = wordsOf(parseJson(error.responseBody ?? ''));
    if (own.length > 0) return own;
    if (error.responseBody !== undefined) return [`${error.statusCode} ${error.message}`.trim()];
  }
  const { loc, metadata, ...fields } = errorFields.safeParse(error).data ?? {};
  return wordsOf([loc?.join('.'), ...Object.values(fields), metadata?.raw].filter(Boolean));
}

const streamError = z.object({
  statusCode: z.int().optional().catch(undefined),
  code: z.coerce.number().int().optional().catch(undefined),
  type: z.string().optional().catch(undefined),
});
const statusOfType: Record<string, number> = {
  invalid_request_error: 400,
  rate_limit_error: 429,
  overloaded_error: 529,
};

/** The status of a refusal, or the one that an error in the middle of a stream stands for. */
export function statusOf(error: unknown): number | undefined {
  const { statusCode, code, type = '' } = streamError.safeParse(error).data ?? {};
  return [statusCode, code, statusOfType[type]].find((status) => status && status >= 400);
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

  const status = statusOf(error);
  const byStatus = failureOfStatus(status ?? 0);
  if (byStatus !== 'provider_error') return byStatus;
  if (overflow.test(detail)) return 'context_overflow';
  if (badKey.test(detail)) return 'key_refused';
  if (status) return 'provider_error';
  if (cut.test(detail)) return 'stream_cut';
  return notReached.test(detail) ? 'unreachable' : 'provider_error';
}

/** Names the cause of whatever a model call threw. Some servers quote the key; that is removed. */
export function describeFailure(error: unknown, apiKey: string): Failure {
  // An error often quotes its cause, which would then be said twice.
  const said = wordsOf(error)
    .filter((words, index, all) => all.findIndex((other) => other.includes(words)) === index)
    .join(': ');
  const detail = apiKey ? said.replaceAll(apiKey, '[key]') : said;
  return { code: codeOf(error, said), detail: toStorable(excerpt(detail, 1000)) };
}

export function toFailureError(error: unknown, apiKey: string): FailureError {
  const { code, detail } = describeFailure(error, apiKey);
  return new FailureError(code, detail);
}
