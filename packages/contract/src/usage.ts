import { z } from 'zod';
import { id } from './primitives.ts';
import { sessionKind } from './sessions.ts';

const tokenCount = z.int32().nonnegative();
export const tokenUsage = z.strictObject({
  inputTokens: tokenCount,
  outputTokens: tokenCount,
  /** These two are counted within `inputTokens`. */
  cachedInputTokens: tokenCount.optional(),
  cacheWriteTokens: tokenCount.optional(),
});
export type TokenUsage = z.output<typeof tokenUsage>;

/** In US dollars. */
export const money = z
  .number()
  .min(0, 'must be an amount in dollars, such as 2.50')
  .max(1_000_000_000);

export const usageTotal = z
  .object({
    /** A step is one answer of a model. */
    steps: z.int(),
    inputTokens: z.int(),
    outputTokens: z.int(),
    /** These two are counted within `inputTokens`. */
    cachedInputTokens: z.int(),
    cacheWriteTokens: z.int(),
    /** Of the steps whose connection had prices; `null` when none had. */
    cost: z.number().nullable(),
  })
  .meta({ id: 'Usage' });
export type UsageTotal = z.output<typeof usageTotal>;

/** What sessions of one kind used of one connection in one day. */
export const dailyUsage = z.object({
  ...usageTotal.shape,
  day: z.iso.date(),
  kind: sessionKind,
  connectionId: id,
  /** `null` once the connection has been removed. */
  connectionName: z.string().nullable(),
});
export type DailyUsage = z.output<typeof dailyUsage>;
