import type { Routes } from '../platform/http/routes.ts';
import { findFiles } from './find-files.ts';
import { findRefs } from './find-refs.ts';

export const refRoutes = {
  findRefs: async ({ ctx, caller, params, query }) => ({
    items: await findRefs(ctx, { ...params, ...query, caller }),
    nextCursor: null,
  }),
  findFiles: async ({ ctx, params, query }) => ({
    items: await findFiles(ctx, { ...params, ...query }),
    nextCursor: null,
  }),
} satisfies Partial<Routes>;
