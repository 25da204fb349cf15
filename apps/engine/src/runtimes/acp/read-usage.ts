import type { PromptResponse, SessionUpdate } from '@rumo/acp';
import type { TokenUsage } from '@rumo/contract';
import { z } from 'zod';

// Tokens are not part of the stable protocol, so each agent has its own place for them.

const count = z.int32().nonnegative();
const usage = z
  .object({
    inputTokens: count,
    outputTokens: count,
    cachedReadTokens: count.nullish(),
    cachedWriteTokens: count.nullish(),
    totalTokens: count.nullish(),
  })
  .transform(({ inputTokens, outputTokens, cachedReadTokens, cachedWriteTokens, totalTokens }) => {
    // Some count cached input apart from the rest, which shows in their total.
    const withCached = inputTokens + (cachedReadTokens ?? 0) + (cachedWriteTokens ?? 0);
    return {
      inputTokens: withCached + outputTokens <= (totalTokens ?? 0) ? withCached : inputTokens,
      outputTokens,
      cachedInputTokens: cachedReadTokens ?? 0,
      cacheWriteTokens: cachedWriteTokens ?? 0,
    };
  });

const reported = z.union([
  z.object({ usage }).transform((found) => found.usage),
  z.object({ _meta: z.object({ usage }) }).transform((found) => found._meta.usage),
  z
    .object({
      _meta: z.object({
        quota: z.object({ token_count: z.object({ input_tokens: count, output_tokens: count }) }),
      }),
    })
    .transform(({ _meta: { quota } }) => ({
      inputTokens: quota.token_count.input_tokens,
      outputTokens: quota.token_count.output_tokens,
    })),
]);

export function readUsage(message: PromptResponse | SessionUpdate): TokenUsage | undefined {
  return reported.safeParse(message).data;
}
