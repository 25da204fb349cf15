import {
  type BodyOf,
  type ConnectionTest,
  excerpt,
  type Failure,
  FailureError,
  leastContextTokens,
} from '@rumo/contract';
import { z } from 'zod';
import { tryOnce } from './ask-model.ts';
import { describeFailure, statusOf } from './failure.ts';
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

const confirm = {
  name: 'confirm',
  description: 'Confirms that you can call tools.',
  inputSchema: { type: 'object', properties: {}, additionalProperties: false },
};

/**
 * Has the model call a tool, since no agent can work otherwise. The request carries the connection's
 * settings, so that one which the model refuses shows here.
 */
async function askForCall(
  settings: Settings,
  name: string,
  reply: Reply,
  signal: AbortSignal,
): Promise<void> {
  const { effort = null, temperature = null, maxOutputTokens = null } = settings;
  const connection = {
    ...settings,
    effort,
    temperature,
    maxOutputTokens,
    silenceSeconds: promptSeconds,
  };
  const question = {
    system: '',
    messages: [
      {
        role: 'user',
        parts: [{ type: 'text', text: 'Call the tool "confirm" now. Write nothing else.' }],
      },
    ],
    tools: [confirm],
    signal,
  } as const;
  await tryOnce({ name, connection }, question, new Set(), reply);
  if (reply.calls.length === 0)
    throw new FailureError('cannot_call_tools', excerpt(reply.words.text, 200));
}

/** Whether a prompt was answered as a web page or a wrong path is: with no word from a model, or about it. */
function isNoModelApi(error: unknown, reply: Reply, name: string): boolean {
  const { code, detail } = describeFailure(error, '');
  if (statusOf(error) === 404 || statusOf(error) === 405) return !detail.includes(name);
  const { text, reasoning } = reply.words;
  return text + reasoning === '' && (code === 'stream_cut' || code === 'cannot_call_tools');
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

/** Asks a server for its models, then has the one that is named, or its only one, call a tool. */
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
    const reply = new Reply();
    await askForCall(settings, answeredBy, reply, signal).catch((error: unknown) => {
      if (models.length > 0 || !isNoModelApi(error, reply, answeredBy)) throw error;
      throw new FailureError(
        'not_a_model_api',
        `${settings.baseUrl} lists no models, and answers no prompt.`,
      );
    });
    const contextTokens = await readOllamaContext(settings, answeredBy);
    const failure = checkContext(contextTokens, settings.contextTokens);
    return { models, answeredBy, failure, contextTokens };
  } catch (error) {
    return { models, answeredBy: null, failure: describeFailure(error, settings.apiKey) };
  }
}
