import { z } from 'zod';
import { connectionType } from './connections.ts';
import { agentName } from './events.ts';
import { limits } from './limits.ts';
import { id } from './primitives.ts';
import { storableText } from './text.ts';

/** All that an engine needs to answer one turn. It holds secrets: never log it. */
export const run = z.object({
  turnId: id,
  sessionId: id,
  fencingToken: id,
  agent: agentName,
  project: z.object({
    id,
    name: z.string(),
    baseBranch: z.string(),
    source: z.object({ location: z.string(), credentials: z.string().nullable() }).nullable(),
  }),
  connection: z
    .object({
      id,
      type: connectionType,
      baseUrl: z.string(),
      apiKey: z.string(),
      model: z.string().nullable(),
      contextTokens: z.int().nullable(),
    })
    .nullable(),
});
export type Run = z.output<typeof run>;

/** A change to text that an agent is still writing: keep `offset` UTF-16 units, then add `text`. */
export const fragment = z.strictObject({
  channel: z.enum(['reply', 'reasoning']),
  offset: z.int().min(0).max(limits.replyCharacters),
  text: storableText.max(limits.replyCharacters),
});
export type Fragment = z.output<typeof fragment>;
export type FragmentChannel = Fragment['channel'];
