import { z } from 'zod';
import { id, timestamp } from './primitives.ts';

export const sessionKind = z.enum(['consultiva', 'criativa'], 'must be "consultiva" or "criativa"');
export type SessionKind = z.output<typeof sessionKind>;

export const sessionStatus = z.enum(['active', 'closed'], 'must be "active" or "closed"');
export type SessionStatus = z.output<typeof sessionStatus>;

export const session = z
  .object({
    id,
    projectId: id,
    kind: sessionKind,
    name: z.string().nullable(),
    hashtag: z.string(),
    status: sessionStatus,
    lastSeq: z.int(),
    /** The start of the first thing that a person said. */
    firstMessage: z.string().nullable(),
    ideationStarted: z.boolean(),
    /** Whether a turn is running or waiting to. */
    working: z.boolean(),
    lastActivityAt: timestamp,
    createdAt: timestamp,
  })
  .meta({ id: 'Session' });
export type Session = z.output<typeof session>;

const tokenCount = z.int32().nonnegative();
export const tokenUsage = z.strictObject({ inputTokens: tokenCount, outputTokens: tokenCount });
export const usageTotal = z.object({ inputTokens: z.int(), outputTokens: z.int() });
export type TokenUsage = z.output<typeof usageTotal>;
