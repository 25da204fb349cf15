import { homedir } from 'node:os';
import type { BodyOf, McpServer } from '@rumo/contract';
import { split } from 'shlex';
import type { Context } from '../platform/context.ts';
import { invalidFields, type RumoError } from '../platform/errors.ts';

type Settings = Omit<BodyOf<'createMcpServer'>, 'name'>;
export type Destination = Pick<McpServer, 'command' | 'args' | 'url'>;

const refuse = (field: string, message: string): RumoError => invalidFields([{ field, message }]);
const atHome = (word: string): string => word.replace(/^~(?=\/)/, () => homedir());

/** A line as it is copied from a server's instructions, perhaps with a prompt and over several lines. */
function wordsOf(line: string): string[] {
  try {
    return split(line.replace(/^\$ +/, '').replace(/\\\s+(?=\s)|\\\n/g, ' '));
  } catch {
    throw refuse('command', 'must close each of its quotes');
  }
}

function toProgram(line: string, given: string[]): Destination {
  const [command, ...args] = (given.length > 0 ? [line, ...given] : wordsOf(line)).map(atHome);
  if (!command) throw refuse('command', 'must name a program');
  if (/^\w+=/.test(command))
    throw refuse('command', 'must begin with a program; enter its variables as secrets');
  return { command, args, url: null };
}

/** What the settings say, or else what is stored. */
export function destinationOf({ command, args, url }: Settings, stored?: Destination): Destination {
  if (url !== undefined) {
    if (command !== undefined || args?.length)
      throw refuse('command', 'must be left out with a url');
    return { command: null, args: [], url };
  }
  if (command !== undefined) return toProgram(command, args ?? []);
  if (!stored) throw refuse('command', 'is required, unless there is a url');
  if (stored.url !== null && args?.length) throw refuse('args', 'must be left out with a url');
  return { command: stored.command, args: args?.map(atHome) ?? stored.args, url: stored.url };
}

export function isSameDestination(a: Destination, b: Destination): boolean {
  return JSON.stringify([a.command, a.args, a.url]) === JSON.stringify([b.command, b.args, b.url]);
}

export const secretsField = ({ url }: Destination): 'env' | 'headers' =>
  url === null ? 'env' : 'headers';

/** `undefined` when the settings give no secrets, and `null` when they give an empty set. */
export function sealSecrets(
  ctx: Context,
  settings: Settings,
  destination: Destination,
): string | null | undefined {
  const field = secretsField(destination);
  const other = field === 'env' ? 'headers' : 'env';
  if (Object.keys(settings[other] ?? {}).length > 0)
    throw refuse(other, `must be left out here, where the secrets go in ${field}`);
  const secrets = settings[field];
  if (!secrets) return undefined;
  return Object.keys(secrets).length > 0 ? ctx.secrets.seal(JSON.stringify(secrets)) : null;
}
