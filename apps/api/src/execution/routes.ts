import { actorOf } from '../platform/caller.ts';
import type { Routes } from '../platform/http/routes.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';
import { activateExecution } from './activate-execution.ts';

export const executionRoutes = {
  activateExecution: ({ once, caller, params, body }) =>
    once((ctx) => activateExecution(ctx, { ...params, ...body, actor: actorOf(caller) })),
  getExecutionSession: async ({ ctx, params }) => ({
    session: await findActiveExecutionSession(ctx, params.projectId),
  }),
} satisfies Partial<Routes>;
