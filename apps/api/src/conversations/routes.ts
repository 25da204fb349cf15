import { actorOf } from '../platform/caller.ts';
import type { Routes } from '../platform/http/routes.ts';
import { stopTurns } from '../runs/end-turn.ts';
import { getSession } from '../sessions/get-session.ts';
import { retryTurn } from './retry-turn.ts';
import { sendMessage } from './send-message.ts';
import { startIdeation } from './start-ideation.ts';

export const conversationRoutes = {
  startIdeation: ({ once, caller, params, body }) =>
    once((ctx) => startIdeation(ctx, { ...params, ...body, actor: actorOf(caller) })),
  sendMessage: ({ once, caller, params, body }) =>
    once((ctx) => sendMessage(ctx, { ...params, ...body, actor: actorOf(caller) })),
  retryTurn: ({ once, caller, params }) =>
    once((ctx) => retryTurn(ctx, { ...params, actor: actorOf(caller) })),
  stopTurns: ({ once, caller, params }) =>
    once(async (ctx) => {
      await stopTurns(ctx, { ...params, actor: actorOf(caller) });
      return getSession(ctx, { id: params.sessionId });
    }),
} satisfies Partial<Routes>;
