import type { Routes } from '../platform/http/routes.ts';
import { removeForge, setForge } from './set-forge.ts';

export const forgeRoutes = {
  setForge: ({ ctx, params, body }) => setForge(ctx, params.projectId, body),
  removeForge: ({ ctx, params }) => removeForge(ctx, params.projectId),
} satisfies Partial<Routes>;
