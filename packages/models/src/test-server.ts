import type { ConnectionTest } from '@rumo/contract';
import { describeFailure } from './failure.ts';
import { listModels, onlyModel } from './list-models.ts';
import { createModel, type ModelServer } from './providers.ts';

const listTimeoutMs = 10_000;
/** Long enough for a local server to load its model. */
const promptTimeoutMs = 90_000;

async function sendPrompt(server: ModelServer, model: string): Promise<void> {
  const abortSignal = AbortSignal.timeout(promptTimeoutMs);
  const { stream } = await createModel(server, model).doStream({
    prompt: [{ role: 'user', content: [{ type: 'text', text: 'Reply with the word OK.' }] }],
    maxOutputTokens: 16,
    abortSignal,
  });
  for await (const part of stream) {
    if (part.type === 'error') throw part.error;
  }
  abortSignal.throwIfAborted();
}

/** Asks a server for its models, then sends one short prompt to `model` or to its only one. */
export async function testServer(
  server: ModelServer,
  model: string | null,
): Promise<ConnectionTest> {
  let models: string[] = [];
  try {
    models = await listModels(server, AbortSignal.timeout(listTimeoutMs)).catch(
      (error: unknown) => {
        // Some servers answer prompts but keep no list. With a model named, the prompt decides.
        if (model === null) throw error;
        return [];
      },
    );
    const asked = model ?? onlyModel(models);
    await sendPrompt(server, asked);
    return { models, answeredBy: asked, failure: null };
  } catch (error) {
    return { models, answeredBy: null, failure: describeFailure(error, server.apiKey) };
  }
}
