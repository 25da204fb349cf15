import { z } from 'zod';
import { anyMessageText, messageText, sessionEvent } from '../events.ts';
import { noFields } from '../primitives.ts';
import { session } from '../sessions.ts';
import { defineEndpoints, sessionPath } from './endpoint.ts';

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
    body: z.strictObject({ text: anyMessageText.optional() }),
  },
  sendMessage: {
    ...beginsTurn,
    path: `${sessionPath}/messages`,
    summary: 'Send a message; it waits its turn if the agent is busy',
    body: z.strictObject({ text: messageText }),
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
    summary: 'Stop the running turn and those waiting behind it',
    access: 'developer',
    body: noFields,
    response: session,
    idempotent: true,
  },
});
