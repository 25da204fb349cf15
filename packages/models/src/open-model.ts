import type { ModelApiConnection } from '@rumo/contract';
import { lookUpModel } from './catalogue.ts';
import { toFailureError } from './failure.ts';
import { listModels, onlyModel } from './list-models.ts';

export interface Model {
  name: string;
  connection: ModelApiConnection;
  /** The connection's own figure, or else the catalogue's. */
  contextTokens: number | null;
}

export async function openModel(
  connection: ModelApiConnection,
  signal: AbortSignal,
): Promise<Model> {
  try {
    const name = connection.model ?? onlyModel(await listModels(connection, signal));
    const contextTokens =
      connection.contextTokens ?? (await lookUpModel(connection.baseUrl, name))?.contextTokens;
    return { name, connection, contextTokens: contextTokens ?? null };
  } catch (error) {
    throw toFailureError(error, connection.apiKey);
  }
}

/** What a request needs to know of a model. */
export interface Target {
  name: string;
  connection: Omit<ModelApiConnection, 'id' | 'model' | 'contextTokens'>;
}

/** Tells models apart, since what one has signed or encrypted means nothing to another. */
export function sourceOf({ name, connection }: Target): string {
  return `${connection.type} ${new URL(connection.baseUrl).host} ${name}`;
}
