import type { Context } from '../context.ts';
import { RumoError } from '../errors.ts';
import { digestOf } from '../secrets.ts';

const keptMs = 24 * 60 * 60_000;

export interface KeyedRequest {
  callerId: string;
  key: string;
  request: unknown;
}

/** What this request was answered before, if it was. */
export async function findAnswer(
  ctx: Context,
  { callerId, key, request }: KeyedRequest,
): Promise<unknown> {
  const earlier = await ctx.db.idempotencyKey.findUnique({
    where: { callerId_key: { callerId, key } },
  });
  if (!earlier || earlier.requestDigest === digestOf(JSON.stringify(request)))
    return earlier?.response;
  throw new RumoError(
    'idempotency_key_reused',
    'This Idempotency-Key was used for another request. Use a new one.',
  );
}

/**
 * The key is stored in the write's own transaction, so either both happen or neither. A twin request
 * that races it waits on the insert, then finds the answer.
 */
export function writeOnce(
  outer: Context,
  keyed: KeyedRequest,
  write: (ctx: Context) => Promise<object>,
): Promise<unknown> {
  const { callerId, key, request } = keyed;
  return outer.transaction(async (ctx) => {
    const { count } = await ctx.db.idempotencyKey.createMany({
      data: { callerId, key, requestDigest: digestOf(JSON.stringify(request)) },
      skipDuplicates: true,
    });
    if (count === 0) return findAnswer(ctx, keyed);
    const response = await write(ctx);
    await ctx.db.idempotencyKey.update({
      where: { callerId_key: { callerId, key } },
      data: { response },
    });
    return response;
  });
}

/** Stored answers quote content, so they go when what they are about is deleted. */
export async function forgetAnswersAbout(ctx: Context, ids: string[]): Promise<void> {
  await ctx.db.$executeRaw`
    DELETE FROM idempotency_keys
    WHERE response->>'id' = ANY(${ids}) OR response->>'sessionId' = ANY(${ids})
      OR response->>'projectId' = ANY(${ids}) OR response->'task'->>'sessionId' = ANY(${ids})`;
}

export async function forgetOldAnswers(ctx: Context): Promise<void> {
  await ctx.db.idempotencyKey.deleteMany({
    where: { createdAt: { lt: new Date(Date.now() - keptMs) } },
  });
}
