import { FailureError, isStorable } from '@rumo/contract';
import { z } from 'zod';
import { failureOfStatus } from './failure.ts';
import { fetchFromProvider } from './http.ts';
import type { ModelServer } from './providers.ts';

const modelList = z.object({ data: z.array(z.object({ id: z.string().refine(isStorable) })) });

export async function listModels(
  { type, baseUrl, apiKey }: ModelServer,
  signal: AbortSignal,
): Promise<string[]> {
  const headers = new Headers();
  if (type === 'anthropic') {
    headers.set('x-api-key', apiKey);
    headers.set('anthropic-version', '2023-06-01');
  } else if (apiKey) {
    headers.set('authorization', `Bearer ${apiKey}`);
  }

  const url = `${baseUrl}/models${type === 'anthropic' ? '?limit=1000' : ''}`;
  const response = await fetchFromProvider(url, { headers, signal, redirect: 'error' });
  const list = modelList.safeParse(await response.json().catch(() => null));
  if (list.success) return list.data.data.map(({ id }) => id).toSorted();

  const code =
    response.ok || response.status === 404 ? 'not_a_model_api' : failureOfStatus(response.status);
  throw new FailureError(code, `${url} answered ${response.status}, with no list of models.`);
}

/** The model of a connection that names none. With several to choose from, Rumo never guesses. */
export function onlyModel(models: string[]): string {
  const [model] = models;
  if (model !== undefined && models.length === 1) return model;
  throw new FailureError('no_model', `The server offers ${models.length} models.`);
}
