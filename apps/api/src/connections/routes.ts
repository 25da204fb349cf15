import type { Routes } from '../platform/http/routes.ts';
import { readPage } from '../platform/paging.ts';
import { toConnection } from './connection-rows.ts';
import { createConnection } from './create-connection.ts';
import { deleteConnection } from './delete-connection.ts';
import { testConnection } from './test-connection.ts';
import { updateConnection } from './update-connection.ts';

export const connectionRoutes = {
  getConnectionStatus: async ({ ctx }) => ({ connected: (await ctx.db.connection.count()) > 0 }),
  listConnections: ({ ctx, query }) =>
    readPage(
      query,
      'createdAt',
      (page) => ctx.db.connection.findMany(page),
      (row) => toConnection(ctx, row),
    ),
  createConnection: ({ once, body }) => once((ctx) => createConnection(ctx, body)),
  testConnection: ({ ctx, body }) => testConnection(ctx, body),
  updateConnection: ({ ctx, params, body }) => updateConnection(ctx, { ...params, ...body }),
  deleteConnection: ({ ctx, params }) => deleteConnection(ctx, params),
} satisfies Partial<Routes>;
