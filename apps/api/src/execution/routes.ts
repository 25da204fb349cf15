import { actorOf } from '../platform/caller.ts';
import type { Routes } from '../platform/http/routes.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';
import { resetBreaker } from '../tasks/breaker.ts';
import { acceptPlan } from './accept-plan.ts';
import { activateExecution } from './activate-execution.ts';
import { build } from './build.ts';
import { createTask } from './create-task.ts';
import { getExecution } from './get-execution.ts';
import { inExecutionSession } from '../sessions/in-execution-session.ts';
import { listNeeds } from './list-needs.ts';

export const executionRoutes = {
  activateExecution: ({ once, caller, params, body }) =>
    once((ctx) => activateExecution(ctx, { ...params, ...body, actor: actorOf(caller) })),
  getExecutionSession: async ({ ctx, params }) => ({
    session: await findActiveExecutionSession(ctx, params.projectId),
  }),
  getExecution: ({ ctx, params }) => getExecution(ctx, params.projectId),
  listNeeds: ({ ctx, caller, query }) => listNeeds(ctx, { caller, ...query }),

  acceptPlan: ({ ctx, caller, params, body }) =>
    acceptPlan(ctx, { ...params, ...body, actor: actorOf(caller) }),
  build: ({ ctx, once, caller, params, body }) =>
    build(ctx, { ...params, ...body, actor: actorOf(caller) }, once),
  createTask: ({ once, caller, params, body }) =>
    once((ctx) => createTask(ctx, { ...params, ...body, actor: actorOf(caller) })),
  async resetBreaker({ ctx: outer, caller, params: { projectId } }) {
    await inExecutionSession(outer, projectId, (ctx, key) =>
      resetBreaker(ctx, key, actorOf(caller)),
    );
    return getExecution(outer, projectId);
  },
} satisfies Partial<Routes>;
