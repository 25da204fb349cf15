import { z } from 'zod';
import { failure } from './failures.ts';
import { limits } from './limits.ts';
import { id, timestamp } from './primitives.ts';
import { fault } from './problems.ts';
import { pastedText, textUpTo } from './text.ts';
import { money } from './usage.ts';

export const modelApiType = z.enum(['anthropic', 'openai', 'openai-compatible']);
export type ModelApiType = z.output<typeof modelApiType>;

/** `acp` is a coding agent on the server that speaks the Agent Client Protocol. */
export const connectionType = z.enum([...modelApiType.options, 'acp']);
export type ConnectionType = z.output<typeof connectionType>;

/**
 * The API root for an address as people paste it: without a scheme, with or without `/v1`, or
 * down to an operation. `null` when it is no plain HTTP address.
 */
export function normalizeBaseUrl(input: string): string | null {
  const isLocal = /^(localhost|[\d.]+|\[[\da-f:]+\]|[^/]+:(?!8?443\b)\d+)(\/|$)/i.test(input);
  const url = URL.parse(input.includes('://') ? input : `http${isLocal ? '' : 's'}://${input}`);
  if (!url || !['http:', 'https:'].includes(url.protocol)) return null;
  if (url.username || url.password || url.search) return null;

  const path = url.pathname
    .replace(/\/+$/, '')
    .replace(/\/(chat\/completions|messages|responses|models)$/, '');
  return `${url.origin}${path}${/\/v\d[^/]*(\/|$)/.test(path) ? '' : '/v1'}`;
}

const baseUrl = pastedText(2000)
  .transform((input) => normalizeBaseUrl(input) ?? '')
  .refine(
    Boolean,
    fault('must be an http or https address with no password or query in it', 'not_an_address'),
  );

const apiKey = textUpTo(4000)
  .trim()
  .refine(
    (key) => /^[\x21-\x7E]*$/.test(key),
    fault('must hold only visible ASCII characters; copy it again', 'not_a_key'),
  );

export const connectionSettings = z.strictObject({
  type: connectionType,
  baseUrl: baseUrl.nullable().optional(),
  command: pastedText(limits.pathCharacters).optional(),
  args: z.array(textUpTo(limits.commandCharacters)).max(100).optional(),
  apiKey: apiKey.optional(),
  model: pastedText(200).nullable().optional(),
  /** For servers that drop the start of a long prompt instead of refusing it. */
  contextTokens: z.int().min(1024).max(100_000_000).nullable().optional(),
  /** For a million tokens. */
  inputPrice: money.nullable().optional(),
  outputPrice: money.nullable().optional(),
});

export const connection = z
  .object({
    id,
    name: z.string(),
    type: connectionType,
    baseUrl: z.string().nullable(),
    command: z.string().nullable(),
    args: z.array(z.string()),
    model: z.string().nullable(),
    contextTokens: z.int().nullable(),
    inputPrice: z.number().nullable(),
    outputPrice: z.number().nullable(),
    hasApiKey: z.boolean(),
    isDefault: z.boolean(),
    createdAt: timestamp,
  })
  .meta({ id: 'Connection' });
export type Connection = z.output<typeof connection>;

export const connectionTest = z.object({
  models: z.array(z.string()),
  /** The model that answered a short prompt, if there was one to ask. */
  answeredBy: z.string().nullable(),
  failure: failure.nullable(),
});
export type ConnectionTest = z.output<typeof connectionTest>;

/** What anyone may know of a connection, in order to choose it. */
export const connectionChoice = connection.pick({
  id: true,
  name: true,
  type: true,
  isDefault: true,
});

/** `null` leaves the choice to the project, and from there to the default connection. */
export const chosenConnection = z.strictObject({ connectionId: id.nullable() });

const withKey = z.object({ id, apiKey: z.string(), model: z.string().nullable() });
const acpConnection = withKey.extend({
  type: z.literal('acp'),
  baseUrl: z.string().nullable(),
  command: z.string(),
  args: z.array(z.string()),
});
const modelApiConnection = withKey.extend({
  type: modelApiType,
  baseUrl: z.string(),
  contextTokens: z.int().nullable(),
});
export type AcpConnection = z.output<typeof acpConnection>;
export type AcpSettings = Omit<AcpConnection, 'id' | 'type'>;
export type ModelApiConnection = z.output<typeof modelApiConnection>;

/** A connection with its key in the clear. */
export const openConnection = z.discriminatedUnion('type', [modelApiConnection, acpConnection]);

export const agentPreset = z.object({
  name: z.string(),
  command: z.string(),
  args: z.array(z.string()),
  /** Whether `command` is on the server's PATH. */
  installed: z.boolean(),
  installCommand: z.string(),
});
export type AgentPreset = z.output<typeof agentPreset>;
