import { FailureError, type ModelApiConnection } from '@rumo/contract';
import { createModel, describeFailure, listModels, onlyModel } from '@rumo/models';
import type { LanguageModel } from 'ai';

export interface Model {
  name: string;
  connection: ModelApiConnection;
  api: LanguageModel;
}

export function toFailureError(error: unknown, apiKey: string): FailureError {
  const { code, detail } = describeFailure(error, apiKey);
  return new FailureError(code, detail);
}

export async function openModel(
  connection: ModelApiConnection,
  signal: AbortSignal,
): Promise<Model> {
  try {
    const name = connection.model ?? onlyModel(await listModels(connection, signal));
    return { name, connection, api: createModel(connection, name) };
  } catch (error) {
    throw toFailureError(error, connection.apiKey);
  }
}
