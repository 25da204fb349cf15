import { z } from 'zod';
import type { AssistantMessage } from './messages.ts';

/** What the provider attached to a part of its answer: a signature, encrypted reasoning or an id. */
const attached = z.record(z.string(), z.record(z.string(), z.json())).optional();

const replayPart = z.discriminatedUnion('type', [
  z.object({ type: z.literal('reasoning'), text: z.string(), attached }),
  z.object({ type: z.literal('text'), length: z.int(), attached }),
  z.object({ type: z.literal('call'), id: z.string(), keys: z.array(z.string()), attached }),
]);
export type ReplayPart = z.output<typeof replayPart>;

/** An answer's `providerData`: what it takes, beside its text and calls, to send it back as it came. */
const replay = z.object({
  source: z.string(),
  parts: z.array(replayPart),
  /** Where a chat-completions server put the reasoning, which is where it expects it back. */
  reasoningField: z.enum(['reasoning_content', 'reasoning']).optional(),
  /** OpenRouter's form of what other providers attach. */
  reasoningDetails: z.array(z.json()).optional(),
  /** The provider refused the signatures before this answer, so it was asked without them. */
  startsAfresh: z.boolean().optional(),
});
export type Replay = z.output<typeof replay>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every key in a value, in the order in which it was first written. */
export function keysOf(value: unknown): string[] {
  if (Array.isArray(value)) return [...new Set(value.flatMap(keysOf))];
  if (!isObject(value)) return [];
  return [...new Set(Object.entries(value).flatMap(([key, inner]) => [key, ...keysOf(inner)]))];
}

/** The database does not keep the order of keys, and a request in another order would miss the cache. */
export function inOrder<Value>(value: Value, keys: string[] = []): Value {
  return JSON.parse(JSON.stringify(value, [...keys, ...keysOf(value).toSorted()])) as Value;
}

interface Recalled {
  replay: Replay | undefined;
  calls: { id: string | undefined; name: string; input: unknown }[];
}

const recalled = new WeakMap<AssistantMessage, Recalled>();

/** A stored answer, with its calls in a form that every provider takes. Each is worked out once. */
export function recall(message: AssistantMessage): Recalled {
  const known = recalled.get(message);
  if (known) return known;

  const { data } = replay.safeParse(message.providerData);
  const written = data?.parts.filter((part) => part.type === 'call') ?? [];
  const result = {
    replay: data && inOrder(data),
    calls: message.calls.map(({ name, input }, index) => ({
      id: written[index]?.id,
      name: name.replaceAll(/[^\w-]/g, '_').slice(0, 64) || '_',
      input: inOrder(isObject(input) ? input : { unreadable: input }, written[index]?.keys),
    })),
  };
  recalled.set(message, result);
  return result;
}
