import { z } from 'zod';
import { sessionKinds } from './kinds.ts';
import { id, timestamp } from './primitives.ts';

export const sessionKind = z.enum(sessionKinds, 'must be "consultiva" or "criativa"');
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
    /** Chosen for its conversation, in place of the project's. */
    connectionId: id.nullable(),
    /** What its next question is about, unless that names something else. It is `null` for the base branch. */
    ref: z.string().nullable(),
    taskCount: z.int(),
    /** Whether an agent or a check is running, or about to. */
    working: z.boolean(),
    lastActivityAt: timestamp,
    createdAt: timestamp,
  })
  .meta({ id: 'Session' });
export type Session = z.output<typeof session>;

/** Of a schema with an id, `nullable()` comes out in OpenAPI as an `allOf` that refuses `null`. */
export const sessionOrNull = z.union([session, z.null()]);
