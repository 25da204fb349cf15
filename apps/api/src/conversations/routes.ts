import { actorOf } from '../platform/caller.ts';
import type { Routes } from '../platform/http/routes.ts';
import { stopAgents } from '../sessions/stop-agents.ts';
import { answerQuestions } from './answer-questions.ts';
import { exportSession } from './export-session.ts';
import { forkSession, promoteSession } from './fork-session.ts';
import { postEvent } from './post-event.ts';
import { retryTurn } from './retry-turn.ts';
import { sendMessage } from './send-message.ts';
import { startIdeation } from './start-ideation.ts';
import { tellDevAgent } from './tell-dev-agent.ts';

export const conversationRoutes = {
  startIdeation: ({ ctx, once, caller, params, body }) =>
    startIdeation(ctx, { ...params, caller, once }, body),
  sendMessage({ ctx: root, once, caller, params, body }) {
    const { taskId, text, attachmentIds } = body;
    if (!taskId) return sendMessage(root, { ...params, caller, once }, body);
    const request = { type: 'message', text, attachmentIds, actor: actorOf(caller) } as const;
    return once((ctx) => tellDevAgent(ctx, { ...params, taskId }, request));
  },
  answerQuestions({ ctx: root, once, caller, params, body: { answers, taskId } }) {
    if (!taskId) return answerQuestions(root, { ...params, caller, once }, answers);
    const request = { type: 'answer', answers, actor: actorOf(caller) } as const;
    return once((ctx) => tellDevAgent(ctx, { ...params, taskId }, request));
  },
  forkSession: ({ once, caller, params, body }) =>
    once((ctx) => forkSession(ctx, { ...params, ...body, actor: actorOf(caller) })),
  postEvent: ({ once, caller, params, body }) =>
    once((ctx) => postEvent(ctx, { ...body, sessionId: params.sessionId, actor: actorOf(caller) })),
  promoteSession: ({ once, caller, params, body }) =>
    once((ctx) => promoteSession(ctx, { ...params, ...body, actor: actorOf(caller) })),
  exportSession: ({ ctx, params, query }) => exportSession(ctx, { ...params, ...query }),
  retryTurn: ({ ctx, once, caller, params }) => retryTurn(ctx, { ...params, caller, once }),
  stopTurns: ({ once, caller, params, body }) =>
    once((ctx) => stopAgents(ctx, { ...params, ...body, actor: actorOf(caller) })),
} satisfies Partial<Routes>;
