import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { ModelApiType } from '@rumo/contract';
import { defaultSettingsMiddleware, type LanguageModel, wrapLanguageModel } from 'ai';

// The SDK would print to the console, on every call, which of its settings a model lacks.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** Both are always given: a provider that lacks either would take it from the environment. */
export interface ModelServer {
  type: ModelApiType;
  baseUrl: string;
  /** Empty for a server that needs none. */
  apiKey: string;
}

export function createModel({ type, baseUrl, apiKey }: ModelServer, model: string): LanguageModel {
  const settings = { baseURL: baseUrl, apiKey };
  switch (type) {
    case 'anthropic':
      return createAnthropic(settings)(model);
    case 'openai':
      return wrapLanguageModel({
        model: createOpenAI(settings).responses(model),
        // Rumo's log is the only record of a conversation; OpenAI need not keep one.
        middleware: defaultSettingsMiddleware({
          settings: { providerOptions: { openai: { store: false } } },
        }),
      });
    case 'openai-compatible':
      return createOpenAICompatible({ ...settings, name: 'compatible', includeUsage: true })(model);
  }
}
