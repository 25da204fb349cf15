import { z } from 'zod';
import { maximumSeq, type SessionEvent } from './events.ts';
import { id } from './primitives.ts';
import type { ProblemCode } from './problems.ts';
import type { Fragment } from './runs.ts';

export const livePath = '/api/live';

/** The close code for a socket whose credential no longer works. */
export const signedOutCloseCode = 4401;

export const clientMessage = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('subscribe'),
    sessionId: id,
    afterSeq: z.int().min(0).max(maximumSeq).default(0),
  }),
  z.strictObject({ type: z.literal('unsubscribe'), sessionId: id }),
]);
export type ClientMessage = z.output<typeof clientMessage>;

export interface CloneProgress {
  /** The name in the `POST /projects` request that is waiting on this clone. */
  projectName: string;
  stage: 'preparing' | 'receiving' | 'resolving';
  percent: number;
}

export type ServerMessage =
  | { type: 'event'; event: SessionEvent }
  | ({ type: 'fragment'; sessionId: string; turnId: string } & Fragment)
  | { type: 'subscribed'; sessionId: string; lastSeq: number }
  | { type: 'session.changed'; projectId: string; sessionId: string }
  | { type: 'project.changed'; projectId: string }
  | { type: 'connections.changed' }
  | { type: 'people.changed' }
  | ({ type: 'clone.progress' } & CloneProgress)
  | { type: 'error'; code: ProblemCode; detail: string; sessionId?: string };
