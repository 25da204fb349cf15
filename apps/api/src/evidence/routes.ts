import type { Routes } from '../platform/http/routes.ts';
import { getTask } from '../tasks/read-tasks.ts';
import { getEvidence } from './get-evidence.ts';
import { getPicture } from './get-picture.ts';

export const evidenceRoutes = {
  getEvidence: async ({ ctx, params }) => getEvidence(ctx, await getTask(ctx, params)),
  getPicture: ({ ctx, params, query }) => getPicture(ctx, { ...params, ...query }),
} satisfies Partial<Routes>;
