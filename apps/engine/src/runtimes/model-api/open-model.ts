import type { Run } from '@rumo/contract';
import { createModel, describeFailure, listModels, ModelError, onlyModel } from '@rumo/models';
import type { LanguageModel } from 'ai';

export interface Model {
  name: string;
  connection: NonNullable<Run['connection']>;
  api: LanguageModel;
}

export function toModelError(error: unknown, apiKey: string): ModelError {
  const { code, detail } = describeFailure(error, apiKey);
  return new ModelError(code, detail);
}

export async function openModel(
  connection: Run['connection'],
  signal: AbortSignal,
): Promise<Model> {
  if (!connection) throw new ModelError('no_connection');
  try {
    const name = connection.model ?? onlyModel(await listModels(connection, signal));
    return { name, connection, api: createModel(connection, name) };
  } catch (error) {
    throw toModelError(error, connection.apiKey);
  }
}
