import { hash } from 'node:crypto';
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

/**
 * Tells models apart, since what one has signed or encrypted means nothing to another. It is a hash,
 * because it goes in the log, and only admins see a connection's address.
 */
export function sourceOf({ name, connection }: Target): string {
  const source = `${connection.type} ${new URL(connection.baseUrl).host} ${name}`;
  return hash('sha256', source).slice(0, 16);
}
