import { listPresets } from '@rumo/acp/presets';
import { connectionChoice } from '@rumo/contract';
import { lookUpModel } from '@rumo/models/catalogue';
import type { Routes } from '../platform/http/routes.ts';
import { readPage } from '../platform/paging.ts';
import { toConnection } from './connection-rows.ts';
import { createConnection } from './create-connection.ts';
import { deleteConnection } from './delete-connection.ts';
import { previewRemoval } from './preview-removal.ts';
import { updateConnection } from './update-connection.ts';

export const connectionRoutes = {
  async getConnectionStatus({ ctx }) {
    const rows = await ctx.db.connection.findMany({ orderBy: { createdAt: 'asc' } });
    return { connected: rows.length > 0, choices: rows.map((row) => connectionChoice.parse(row)) };
  },
  listAgentPresets: ({ ctx }) => ({
    items: listPresets(ctx.sandbox.settings.searchPath),
    nextCursor: null,
  }),
  lookUpModel: async ({ query }) => ({ known: await lookUpModel(query.baseUrl, query.model) }),
  listConnections: ({ ctx, query }) =>
    readPage(
      query,
      (page) => ctx.db.connection.findMany(page),
      (row) => toConnection(ctx, row),
    ),
  createConnection: ({ once, body }) => once((ctx) => createConnection(ctx, body)),
  // Loaded when it is needed, with the model and agent libraries.
  testConnection: async ({ ctx, body, signal }) =>
    (await import('./test-connection.ts')).testConnection(ctx, body, signal()),
  updateConnection: ({ ctx, params, body }) => updateConnection(ctx, { ...params, ...body }),
  previewConnectionRemoval: ({ ctx, params }) => previewRemoval(ctx, params),
  deleteConnection: ({ ctx, params }) => deleteConnection(ctx, params),
} satisfies Partial<Routes>;
