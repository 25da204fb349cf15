import { actorOf } from '../platform/caller.ts';
import type { Routes } from '../platform/http/routes.ts';
import { stopAgents } from '../sessions/stop-agents.ts';
import { answerCriativo, answerDev } from './answer-questions.ts';
import { exportSession } from './export-session.ts';
import { messageTask } from './message-task.ts';
import { promoteSession } from './promote-session.ts';
import { retryTurn } from './retry-turn.ts';
import { sendMessage } from './send-message.ts';
import { startIdeation } from './start-ideation.ts';

export const conversationRoutes = {
  startIdeation: ({ once, caller, params, body }) =>
    once((ctx) => startIdeation(ctx, { ...params, ...body, actor: actorOf(caller) })),
  sendMessage({ once, caller, params, body: { text, taskId } }) {
    const message = { ...params, text, actor: actorOf(caller) };
    return once((ctx) =>
      taskId ? messageTask(ctx, { ...message, taskId }) : sendMessage(ctx, message),
    );
  },
  answerQuestions({ once, caller, params, body: { answers, taskId } }) {
    const answering = { ...params, answers, actor: actorOf(caller) };
    return once((ctx) =>
      taskId ? answerDev(ctx, { ...answering, taskId }) : answerCriativo(ctx, answering),
    );
  },
  promoteSession: ({ once, caller, params, body }) =>
    once((ctx) => promoteSession(ctx, { ...params, ...body, actor: actorOf(caller) })),
  exportSession: ({ ctx, params, query }) => exportSession(ctx, { ...params, ...query }),
  retryTurn: ({ once, caller, params }) =>
    once((ctx) => retryTurn(ctx, { ...params, actor: actorOf(caller) })),
  stopTurns: ({ once, caller, params, body }) =>
    once((ctx) => stopAgents(ctx, { ...params, ...body, actor: actorOf(caller) })),
} satisfies Partial<Routes>;
