import type { LanguageModelV3Usage } from '@ai-sdk/provider';
import { z } from 'zod';
import type { Usage } from './messages.ts';

const count = z.int32().nonnegative().catch(0);

const chatUsage = z.object({
  total_tokens: count,
  prompt_tokens_details: z.object({ cache_write_tokens: count }).catch({ cache_write_tokens: 0 }),
});

export function finalUsage({
  inputTokens: input,
  outputTokens: output,
  raw,
}: LanguageModelV3Usage): Usage {
  const chat = chatUsage.parse(raw ?? {});
  const inputTokens = count.parse(input.total);
  return {
    inputTokens,
    // Gemini and xAI count their reasoning only in the total, and bill it as output.
    outputTokens: Math.max(count.parse(output.total), chat.total_tokens - inputTokens),
    cachedInputTokens: count.parse(input.cacheRead),
    cacheWriteTokens: count.parse(
      input.cacheWrite ?? chat.prompt_tokens_details.cache_write_tokens,
    ),
  };
}

/** Anthropic says at the start what the prompt cost, which is owed even if the reply breaks off. */
export const openingUsage = z
  .object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
  })
  .transform((usage): Usage => ({
    inputTokens:
      usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
    outputTokens: usage.output_tokens,
    cachedInputTokens: usage.cache_read_input_tokens,
    cacheWriteTokens: usage.cache_creation_input_tokens,
  }));

export function addUsage(one: Usage | undefined, other: Usage | undefined): Usage | undefined {
  if (!one || !other) return one ?? other;
  return {
    inputTokens: one.inputTokens + other.inputTokens,
    outputTokens: one.outputTokens + other.outputTokens,
    cachedInputTokens: one.cachedInputTokens + other.cachedInputTokens,
    cacheWriteTokens: one.cacheWriteTokens + other.cacheWriteTokens,
  };
}
