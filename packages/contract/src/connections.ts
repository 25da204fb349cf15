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

/** How hard a reasoning model thinks. Not every model has every level. */
export const effort = z.enum(['none', 'low', 'medium', 'high', 'xhigh', 'max']);
export type Effort = z.output<typeof effort>;

export const defaultSilenceSeconds = 300;

/** What the catalogue can say of a model. Prices are for a million tokens. */
export const knownModel = z.object({
  contextTokens: z.int().nullable(),
  inputPrice: z.number().nullable(),
  outputPrice: z.number().nullable(),
  cachedInputPrice: z.number().nullable(),
  cacheWritePrice: z.number().nullable(),
});
export type KnownModel = z.output<typeof knownModel>;
export const priceFields = [
  'inputPrice',
  'outputPrice',
  'cachedInputPrice',
  'cacheWritePrice',
] as const;

/** `null` leaves each to the provider, and the silence to `defaultSilenceSeconds`. */
const requestSettings = z.object({
  maxOutputTokens: z.int().min(16).max(10_000_000).nullable(),
  effort: effort.nullable(),
  temperature: z.number().min(0).max(2).nullable(),
  /** How long the model may say nothing before a try is given up. */
  silenceSeconds: z.int().min(1).max(86_400).nullable(),
});

export const connectionSettings = z.strictObject({
  type: connectionType,
  baseUrl: baseUrl.nullable().optional(),
  command: pastedText(limits.pathCharacters).optional(),
  args: z.array(textUpTo(limits.commandCharacters)).max(100).optional(),
  apiKey: apiKey.optional(),
  model: pastedText(200).nullable().optional(),
  /** History is summarised before it fills this. */
  contextTokens: z.int().min(1024).max(100_000_000).nullable().optional(),
  /** For a million tokens. */
  inputPrice: money.nullable().optional(),
  outputPrice: money.nullable().optional(),
  cachedInputPrice: money.nullable().optional(),
  cacheWritePrice: money.nullable().optional(),
  ...requestSettings.partial().shape,
});

export const catalogueQuery = z.object({ baseUrl, model: pastedText(200) });

export const connection = z
  .object({
    id,
    name: z.string(),
    type: connectionType,
    baseUrl: z.string().nullable(),
    command: z.string().nullable(),
    args: z.array(z.string()),
    model: z.string().nullable(),
    ...knownModel.shape,
    ...requestSettings.shape,
    hasApiKey: z.boolean(),
    isDefault: z.boolean(),
    createdAt: timestamp,
  })
  .meta({ id: 'Connection' });
export type Connection = z.output<typeof connection>;

/** Less than this does not hold an agent's instructions, its tools and a file. */
export const leastContextTokens = 8192;

export const connectionTest = z.object({
  models: z.array(z.string()),
  /** The model that answered a short prompt, if there was one to ask. */
  answeredBy: z.string().nullable(),
  failure: failure.nullable(),
  /** The context that the server runs the model with, where it says. */
  contextTokens: z.int().optional(),
});
export type ConnectionTest = z.output<typeof connectionTest>;

/** What anyone may know of a connection, in order to choose it. */
export const connectionChoice = connection.pick({
  id: true,
  name: true,
  type: true,
  model: true,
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
  ...requestSettings.shape,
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
