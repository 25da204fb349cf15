import { z } from 'zod';
import { attachmentIds } from '../attachments.ts';
import { anyMessageText, sessionEvent } from '../events/index.ts';
import { limits } from '../limits.ts';
import { optionalName } from '../name.ts';
import { answerText } from '../plans.ts';
import { id, noFields, pageOf, seq, taskOrNone } from '../primitives.ts';
import { session, sessionKind } from '../sessions.ts';
import { refChoice, refText } from '../subjects.ts';
import { textUpTo } from '../text.ts';
import { defineEndpoints, projectPath, sessionPath } from './endpoint.ts';

/** It holds for later messages. `null` goes back to the base branch. */
const ref = refText.nullish();

const beginsTurn = {
  method: 'POST',
  access: 'developer',
  response: sessionEvent,
  creates: true,
  idempotent: true,
} as const;

export const conversationEndpoints = defineEndpoints({
  startIdeation: {
    ...beginsTurn,
    path: `${sessionPath}/ideation`,
    summary: 'Start the Criativo in a creative session',
    body: z.strictObject({ text: anyMessageText.optional(), ref, attachmentIds }),
  },
  sendMessage: {
    ...beginsTurn,
    path: `${sessionPath}/messages`,
    summary:
      "Send a message, to a task's agent if one is named; it waits its turn if the agent is busy",
    body: z
      .strictObject({
        text: anyMessageText,
        ref,
        attachmentIds,
        taskId: id.nullish(),
        retriedTurnId: id.optional(),
      })
      .refine((message) => /\S/.test(message.text) || message.attachmentIds?.length, {
        path: ['text'],
        error: 'must not be blank',
      })
      .refine((message) => !(message.taskId && message.ref), {
        path: ['ref'],
        error: "is not for a task's agent, which reads its own worktree",
      }),
  },
  answerQuestions: {
    ...beginsTurn,
    path: `${sessionPath}/answers`,
    summary:
      "Answer the last questions of the Criativo, or of a task's agent, in their order; a blank answer skips one",
    body: z.strictObject({
      answers: z.array(answerText).max(limits.questionsAtOnce),
      taskId: id.nullish(),
    }),
  },
  findRefs: {
    method: 'GET',
    path: `${projectPath}/refs`,
    summary:
      'Find what a question can be about: branches, tags, commits, workstreams, pull requests and the uncommitted work',
    access: 'viewer',
    query: z.object({ q: textUpTo(limits.pathCharacters).default('') }),
    response: pageOf(refChoice),
  },
  forkSession: {
    method: 'POST',
    path: `${sessionPath}/fork`,
    summary: 'Open a new session with a copy of the conversation up to `seq`',
    access: 'developer',
    body: z.strictObject({
      kind: sessionKind,
      seq,
      /** Stops short of the question that `seq` belongs to, so that it can be asked another way. */
      before: z.boolean().default(false),
      name: optionalName.optional(),
    }),
    response: session,
    creates: true,
    idempotent: true,
  },
  promoteSession: {
    method: 'POST',
    path: `${sessionPath}/promote`,
    summary:
      'Continue a consultative session in a new creative one, which gets a copy of the conversation',
    access: 'developer',
    body: z.strictObject({ name: optionalName.optional() }),
    response: session,
    creates: true,
    idempotent: true,
  },
  retryTurn: {
    ...beginsTurn,
    path: `${sessionPath}/retry`,
    summary: 'Ask again for the last turn, if it did not complete',
    body: noFields,
  },
  stopTurns: {
    method: 'POST',
    path: `${sessionPath}/stop`,
    summary: 'Stop every agent of the session, or one task, or with `none` the conversation',
    access: 'developer',
    body: z
      .strictObject({
        taskId: taskOrNone.optional(),
        /** Stops only this turn of the conversation, if it has not ended. */
        turnId: id.optional(),
      })
      .refine(({ taskId = 'none', turnId }) => !turnId || taskId === 'none', {
        path: ['turnId'],
        error: "is only for the conversation's turns",
      }),
    response: session,
    idempotent: true,
  },
});
