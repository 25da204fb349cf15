import { z } from 'zod';
import { sessionEvent } from './events/index.ts';
import { id, maximumSeq } from './primitives.ts';
import { problem } from './problems.ts';
import { fragment } from './runs.ts';

export const clientMessage = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('subscribe'),
    sessionId: id,
    afterSeq: z.int().min(0).max(maximumSeq).default(0),
  }),
  z.strictObject({ type: z.literal('unsubscribe'), sessionId: id }),
  z.strictObject({ type: z.literal('ping') }),
]);
export type ClientMessage = z.output<typeof clientMessage>;

const cloneProgress = z.object({
  /** The name in the `POST /projects` request that is waiting on this clone. */
  projectName: z.string(),
  stage: z.enum(['preparing', 'receiving', 'resolving']),
  percent: z.number(),
});
export type CloneProgress = z.output<typeof cloneProgress>;

export const serverMessage = z.union([
  z.object({ type: z.literal('event'), event: sessionEvent }),
  fragment.extend({ type: z.literal('fragment'), sessionId: id, turnId: id }),
  z.object({ type: z.literal('subscribed'), sessionId: id, lastSeq: z.int() }),
  z.object({ type: z.literal('session.changed'), projectId: id, sessionId: id }),
  z.object({ type: z.literal('project.changed'), projectId: id }),
  z.object({ type: z.literal('tasks.changed'), projectId: id }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('marks.changed') }),
  z.object({
    type: z.literal('attention'),
    projectId: id,
    sessionId: id,
    seq: z.int(),
    /** A conversation's turn has ended, or a task may have come to wait for a person. */
    about: z.enum(['turn', 'task']),
  }),
  z.object({ type: z.literal('connections.changed') }),
  z.object({ type: z.literal('people.changed') }),
  cloneProgress.extend({ type: z.literal('clone.progress') }),
  problem.pick({ code: true, detail: true, sessionId: true }).extend({ type: z.literal('error') }),
]);
export type ServerMessage = z.output<typeof serverMessage>;
