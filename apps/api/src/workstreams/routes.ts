import { actorOf } from '../platform/caller.ts';
import type { Routes } from '../platform/http/routes.ts';
import { inExecutionSession } from '../sessions/in-execution-session.ts';
import { showTask } from '../tasks/read-tasks.ts';
import { abandonWorkstream, reopenWorkstream } from './change-status.ts';
import { deliver } from './deliver.ts';
import { findBranches, openWorkstream } from './open-workstream.ts';
import { getPatch, getPendingWork, getWorkstreamDiff } from './pending-work.ts';
import { revertTask } from './revert-task.ts';
import { defaultWorkstream } from './rows.ts';
import { deliverWorkstream, shipTask } from './ship.ts';
import { listWorkstreams, showWorkstream } from './show-workstreams.ts';
import { updateWorkstream } from './update-workstream.ts';

export const workstreamRoutes = {
  listWorkstreams: ({ ctx, params, query }) => listWorkstreams(ctx, { ...params, ...query }),
  getWorkstream: ({ ctx, params }) => showWorkstream(ctx, params),
  getWorkstreamDiff: ({ ctx, params }) => getWorkstreamDiff(ctx, params),
  getWorkstreamPending: ({ ctx, params }) => getPendingWork(ctx, params),
  getWorkstreamPatch: ({ ctx, params }) => getPatch(ctx, params),

  async createWorkstream({
    ctx: root,
    once,
    caller,
    params: { projectId },
    body: { title, baseBranch },
  }) {
    const fields = {
      ...(await findBranches(root, projectId, baseBranch)),
      title,
      actor: actorOf(caller),
    };
    return once((outer) =>
      inExecutionSession(outer, projectId, async (ctx, key) =>
        showWorkstream(ctx, { projectId, workstreamId: await openWorkstream(ctx, key, fields) }),
      ),
    );
  },
  async updateWorkstream({ ctx, params, body }) {
    await updateWorkstream(ctx, params, body);
    return showWorkstream(ctx, params);
  },
  async abandonWorkstream({ ctx, caller, params }) {
    await abandonWorkstream(ctx, params, actorOf(caller));
    return showWorkstream(ctx, params);
  },
  async reopenWorkstream({ ctx, caller, params }) {
    await reopenWorkstream(ctx, params, actorOf(caller));
    return showWorkstream(ctx, params);
  },
  async revertTask({ ctx, caller, params }) {
    await revertTask(ctx, params, caller);
    return showTask(ctx, params);
  },
  deliverWorkstream: ({ ctx, caller, params }) =>
    deliverWorkstream(ctx, { ...params, actor: actorOf(caller) }),
  shipTask: async ({ ctx, caller, params, body }) =>
    showWorkstream(ctx, await shipTask(ctx, params, { ...body, actor: actorOf(caller) })),

  // Those under `/execution`, which name no workstream.
  deliver: ({ ctx, caller, params }) =>
    deliver(ctx, { ...defaultWorkstream(params.projectId), actor: actorOf(caller) }),
  getPendingWork: ({ ctx, params }) => getPendingWork(ctx, defaultWorkstream(params.projectId)),
  getIntegrationPatch: ({ ctx, params }) => getPatch(ctx, defaultWorkstream(params.projectId)),
} satisfies Partial<Routes>;
