import { actorOf } from '../platform/caller.ts';
import type { Routes } from '../platform/http/routes.ts';
import { stopAgents } from '../sessions/stop-agents.ts';
import { answerQuestions } from './answer-questions.ts';
import { exportSession } from './export-session.ts';
import { postEvent } from './post-event.ts';
import { promoteSession } from './promote-session.ts';
import { retryTurn } from './retry-turn.ts';
import { sendMessage } from './send-message.ts';
import { startIdeation } from './start-ideation.ts';
import { tellDevAgent } from './tell-dev-agent.ts';

export const conversationRoutes = {
  startIdeation: ({ once, caller, params, body }) =>
    once((ctx) => startIdeation(ctx, { ...params, ...body, actor: actorOf(caller) })),
  sendMessage({ once, caller, params, body: { text, taskId, retriedTurnId } }) {
    const actor = actorOf(caller);
    return once((ctx) =>
      taskId
        ? tellDevAgent(ctx, { ...params, taskId }, { type: 'message', text, actor })
        : sendMessage(ctx, { ...params, text, retriedTurnId, actor }),
    );
  },
  answerQuestions({ once, caller, params, body: { answers, taskId } }) {
    const actor = actorOf(caller);
    return once((ctx) =>
      taskId
        ? tellDevAgent(ctx, { ...params, taskId }, { type: 'answer', answers, actor })
        : answerQuestions(ctx, { ...params, answers, actor }),
    );
  },
  postEvent: ({ once, caller, params, body }) =>
    once((ctx) => postEvent(ctx, { ...body, sessionId: params.sessionId, actor: actorOf(caller) })),
  promoteSession: ({ once, caller, params, body }) =>
    once((ctx) => promoteSession(ctx, { ...params, ...body, actor: actorOf(caller) })),
  exportSession: ({ ctx, params, query }) => exportSession(ctx, { ...params, ...query }),
  retryTurn: ({ once, caller, params }) =>
    once((ctx) => retryTurn(ctx, { ...params, actor: actorOf(caller) })),
  stopTurns: ({ once, caller, params, body }) =>
    once((ctx) => stopAgents(ctx, { ...params, ...body, actor: actorOf(caller) })),
} satisfies Partial<Routes>;
