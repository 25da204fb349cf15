import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type {
  JSONObject,
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3Prompt,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider';
import type { Effort, ModelApiConnection } from '@rumo/contract';
import { fetchFromProvider } from './http.ts';
import type { Question } from './messages.ts';
import type { Target } from './open-model.ts';

/** The address and the key are always given: a provider that lacks either would take it from the environment. */
export type ModelServer = Pick<ModelApiConnection, 'type' | 'baseUrl' | 'apiKey'>;

/** The SDK gives out Gemini's signatures under the provider's name, and takes them back only under this one. */
const compatible = 'google';
const ephemeral = { type: 'ephemeral' };

export function createModel({ type, baseUrl, apiKey }: ModelServer, name: string): LanguageModelV3 {
  const settings = { baseURL: baseUrl, apiKey, fetch: fetchFromProvider };
  switch (type) {
    case 'anthropic':
      return createAnthropic(settings)(name);
    case 'openai':
      return createOpenAI(settings).responses(name);
    case 'openai-compatible':
      return createOpenAICompatible({ ...settings, name: compatible, includeUsage: true })(name);
  }
}

const thinkingBudgets = { low: 2048, medium: 8192, high: 16_384, xhigh: 24_576, max: 24_576 };
/** Claude up to 4.5, and other makers' models on this protocol, take a budget instead of an effort. */
const takesBudget = /^(?!.*claude-)|claude-(3|[a-z]+-4-([015]|\d{8})\b)/;

function anthropicThinking(name: string, effort: Effort | null): JSONObject {
  if (effort === null) return {};
  if (effort === 'none') return { thinking: { type: 'disabled' } };
  return takesBudget.test(name)
    ? { thinking: { type: 'enabled', budgetTokens: thinkingBudgets[effort] } }
    : { thinking: { type: 'adaptive', display: 'summarized' }, effort };
}

/** Writing to Claude's cache costs extra. A question without tools is a single one, and would never earn that back. */
const isWorthCaching = ({ tools = [] }: Question): boolean => tools.length > 0;

function optionsOf({ name, connection }: Target, question: Question): SharedV3ProviderOptions {
  const reasoningEffort = connection.effort ?? undefined;
  switch (connection.type) {
    case 'anthropic':
      return { anthropic: anthropicThinking(name, connection.effort) };
    case 'openai':
      // Rumo's log is the only record of a conversation; OpenAI need not keep one.
      return {
        openai: { store: false, reasoningEffort, promptCacheKey: question.cacheKey?.slice(-64) },
      };
    case 'openai-compatible': {
      // At OpenRouter too, Claude caches only when it is asked to.
      const caches =
        isWorthCaching(question) &&
        name.startsWith('anthropic/') &&
        connection.baseUrl.startsWith('https://openrouter.ai/');
      return { [compatible]: { reasoningEffort, cache_control: caches ? ephemeral : undefined } };
    }
  }
}

/**
 * Anthropic caches a prompt only up to its marks, and looks back just twenty blocks from each. So
 * besides the end of this request, the instructions and the end of the request before are marked.
 */
function markForCache(prompt: LanguageModelV3Prompt): LanguageModelV3Prompt {
  const previousEnd = prompt.findLastIndex(({ role }) => role === 'assistant') - 1;
  const providerOptions = { anthropic: { cacheControl: ephemeral } };
  return prompt.map((message, index) =>
    index === 0 || index === previousEnd || index === prompt.length - 1
      ? { ...message, providerOptions }
      : message,
  );
}

export function toRequest(
  model: Target,
  question: Question,
  prompt: LanguageModelV3Prompt,
): LanguageModelV3CallOptions {
  const { type, maxOutputTokens, temperature } = model.connection;
  return {
    prompt: type === 'anthropic' && isWorthCaching(question) ? markForCache(prompt) : prompt,
    // Unless told otherwise, OpenAI makes every optional argument a required one.
    tools: question.tools?.map((tool) => ({
      type: 'function',
      ...tool,
      ...(type === 'openai' && { strict: false }),
    })),
    maxOutputTokens: maxOutputTokens ?? undefined,
    temperature: temperature ?? undefined,
    providerOptions: optionsOf(model, question),
    includeRawChunks: true,
  };
}
