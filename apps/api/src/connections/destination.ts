import { homedir } from 'node:os';
import type { BodyOf, ModelApiType } from '@rumo/contract';
import type { ConnectionRow } from '../platform/database/client.ts';
import { invalidFields, RumoError } from '../platform/errors.ts';

const defaultBaseUrls: Partial<Record<ModelApiType, string>> = {
  anthropic: 'https://api.anthropic.com/v1',
  openai: 'https://api.openai.com/v1',
};

type Settings = Pick<BodyOf<'testConnection'>, 'type' | 'baseUrl' | 'command' | 'args'>;

/** Where a connection sends what it is given: to a server, or to a program that may be pointed at one. */
export type Destination =
  | { type: ModelApiType; baseUrl: string }
  | { type: 'acp'; baseUrl: string | null; command: string; args: string[] };

export function destinationOf({ type, baseUrl, command, args = [] }: Settings): Destination {
  const refuse = (field: string, message: string): RumoError =>
    invalidFields([{ field, message: `${message} the type ${type}` }]);
  if (type === 'acp') {
    if (!command) throw refuse('command', 'is required for');
    const atHome = (word: string): string => word.replace(/^~(?=\/)/, () => homedir());
    return { type, baseUrl: baseUrl ?? null, command: atHome(command), args: args.map(atHome) };
  }
  if (command !== undefined || args.length > 0)
    throw refuse(command === undefined ? 'args' : 'command', 'must be left out for');
  const url = baseUrl ?? defaultBaseUrls[type];
  if (!url) throw refuse('baseUrl', 'is required for');
  return { type, baseUrl: url };
}

/** Pointing a connection at one's own server or program would otherwise be a way to read its key back. */
export function assertKeyStaysHome(stored: ConnectionRow, destination: Destination): void {
  const placeOf = ({
    baseUrl,
    command = null,
    args = [],
  }: {
    baseUrl: string | null;
    command?: string | null;
    args?: string[];
  }): string => JSON.stringify([baseUrl && new URL(baseUrl).origin, command, args]);
  if (stored.sealedApiKey !== null && placeOf(stored) !== placeOf(destination)) {
    throw invalidFields([
      {
        field: 'apiKey',
        message: 'must be entered again when the server or the command changes',
        code: 'enter_again',
      },
    ]);
  }
}
