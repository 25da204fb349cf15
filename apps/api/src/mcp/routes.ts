import type { Routes } from '../platform/http/routes.ts';
import { readPage } from '../platform/paging.ts';
import { createServer, deleteServer, updateServer } from './change-server.ts';
import { listSessionTools } from './offer-tools.ts';
import { toServer, withProjects } from './server-rows.ts';

export const mcpRoutes = {
  listMcpServers: ({ ctx, query }) =>
    readPage(
      query,
      (page) => ctx.db.mcpServer.findMany({ ...page, include: withProjects }),
      (row) => toServer(ctx, row),
    ),
  createMcpServer: ({ once, body }) => once((ctx) => createServer(ctx, body)),
  updateMcpServer: ({ ctx, params, body }) => updateServer(ctx, params.serverId, body),
  // Loaded when it is needed, with the protocol's library.
  testMcpServer: async ({ ctx, params, signal }) =>
    (await import('./test-server.ts')).testServer(ctx, params.serverId, signal()),
  deleteMcpServer: ({ ctx, params }) => deleteServer(ctx, params.serverId),
  listSessionMcpTools: async ({ ctx, params }) => ({
    items: await listSessionTools(ctx, params.sessionId),
    nextCursor: null,
  }),
} satisfies Partial<Routes>;
