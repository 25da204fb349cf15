import type { Routes } from '../platform/http/routes.ts';
import {
  drainEngine,
  findUnneeded,
  listEngines,
  removeEngine,
  reportEngine,
} from './engine-rows.ts';
import { downloadLog } from '../projects/download-log.ts';
import { getLeasedProjectId } from './leased-project.ts';
import { fetchSource, moveTaskBranch, storeLog } from './remote-files.ts';

export const engineRoutes = {
  listEngines: async ({ ctx }) => ({ items: await listEngines(ctx), nextCursor: null }),
  drainEngine: ({ ctx, params, body }) => drainEngine(ctx, params.engineId, body.isDraining),
  reportEngine: ({ ctx, params, body }) => reportEngine(ctx, params.engineId, body),
  removeEngine: ({ ctx, params }) => removeEngine(ctx, params.engineId),
  findUnneeded: async ({ ctx, params, body }) => ({
    ids: await findUnneeded(ctx, params.engineId, body.ids),
  }),
  fetchSource: async ({ ctx, body, fencingToken }) =>
    fetchSource(ctx, await getLeasedProjectId(ctx, fencingToken), body),
  moveTaskBranch: ({ ctx, params, body, fencingToken }) =>
    moveTaskBranch(ctx, { ...params, fencingToken }, body.commit),
  fetchLog: async ({ ctx, params, fencingToken }) =>
    downloadLog(ctx, { ...params, projectId: await getLeasedProjectId(ctx, fencingToken) }),
  storeLog: async ({ ctx, params, file, fencingToken }) =>
    storeLog(ctx, { ...params, projectId: await getLeasedProjectId(ctx, fencingToken) }, file),
} satisfies Partial<Routes>;
