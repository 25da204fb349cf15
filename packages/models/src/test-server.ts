import {
  type BodyOf,
  type ConnectionTest,
  type Failure,
  FailureError,
  leastContextTokens,
} from '@rumo/contract';
import { z } from 'zod';
import { tryOnce } from './ask-model.ts';
import { describeFailure } from './failure.ts';
import { fetchFromProvider } from './http.ts';
import { listModels, onlyModel } from './list-models.ts';
import type { ModelServer } from './providers.ts';
import { Reply } from './reply.ts';

type Settings = ModelServer & Omit<BodyOf<'testConnection'>, keyof ModelServer>;

const listTimeoutMs = 10_000;
/** Long enough for a local server to load its model. */
const promptSeconds = 90;

const loadedModels = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.int() })),
});

/** The request carries the connection's settings, so that one which the model refuses shows here. */
async function sendPrompt(settings: Settings, name: string, signal: AbortSignal): Promise<void> {
  const { effort = null, temperature = null, maxOutputTokens } = settings;
  const connection = {
    ...settings,
    effort,
    temperature,
    maxOutputTokens: maxOutputTokens ?? 16,
    silenceSeconds: promptSeconds,
  };
  const hasAnswered = new AbortController();
  const question = {
    system: '',
    messages: [{ role: 'user', parts: [{ type: 'text', text: 'Reply with the word OK.' }] }],
    signal: AbortSignal.any([signal, hasAnswered.signal]),
  } as const;
  try {
    await tryOnce({ name, connection }, question, new Set(), new Reply(() => hasAnswered.abort()));
  } catch (error) {
    const wasCutShort = error instanceof FailureError && error.code === 'reply_too_long';
    if (!hasAnswered.signal.aborted && !wasCutShort) throw error;
  }
}

/** Ollama lists the models that it has loaded, each with its context. Other servers have no such page. */
async function readOllamaContext(
  { baseUrl, apiKey }: ModelServer,
  model: string,
): Promise<number | undefined> {
  const page = await fetchFromProvider(new URL('api/ps', baseUrl).href, {
    headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {},
    signal: AbortSignal.timeout(listTimeoutMs),
    redirect: 'error',
  })
    .then((response) => response.json())
    .catch(() => null);
  const names = [model, `${model}:latest`];
  const loaded = loadedModels.safeParse(page).data?.models.find(({ name }) => names.includes(name));
  return loaded?.context_length;
}

function checkContext(actual: number | undefined, stated: number | null = null): Failure | null {
  const needed = Math.max(stated ?? 0, leastContextTokens);
  if (actual === undefined || actual >= needed) return null;
  return {
    code: 'context_overflow',
    detail: `Ollama runs this model with a context of ${actual} tokens, and cuts longer prompts without saying so. Restart it with OLLAMA_CONTEXT_LENGTH=${Math.max(needed, 32_768)}.`,
  };
}

/** Asks a server for its models, then sends one short prompt to the one that is named, or to its only one. */
export async function testServer(settings: Settings, signal: AbortSignal): Promise<ConnectionTest> {
  let models: string[] = [];
  try {
    models = await listModels(settings, AbortSignal.timeout(listTimeoutMs)).catch(
      (error: unknown) => {
        // Some servers answer prompts but keep no list. With a model named, the prompt decides.
        if (!settings.model) throw error;
        return [];
      },
    );
    const answeredBy = settings.model ?? onlyModel(models);
    await sendPrompt(settings, answeredBy, signal);
    const contextTokens = await readOllamaContext(settings, answeredBy);
    const failure = checkContext(contextTokens, settings.contextTokens);
    return { models, answeredBy, failure, contextTokens };
  } catch (error) {
    return { models, answeredBy: null, failure: describeFailure(error, settings.apiKey) };
  }
}
