import type { Routes } from '../platform/http/routes.ts';
import { search } from './search.ts';

export const searchRoutes = {
  search: ({ ctx, caller, query }) => search(ctx, { caller, ...query }),
} satisfies Partial<Routes>;
