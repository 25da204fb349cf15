import { Prisma } from '../platform/database/client.ts';
import { buildOpenApi } from '../platform/http/openapi.ts';
import type { Routes } from '../platform/http/routes.ts';
import { checkDatabase } from './check-database.ts';
import type { Metrics } from './metrics.ts';

export function operationRoutes(metrics: Metrics) {
  let openApi: { openapi: string } | undefined;
  return {
    async getHealth({ ctx }) {
      await ctx.query(Prisma.sql`SELECT`);
      return { status: 'ok' };
    },
    getOpenApi: () => (openApi ??= buildOpenApi()),
    getMetrics: metrics.read,
    checkDatabase: ({ ctx }) => checkDatabase(ctx),
  } satisfies Partial<Routes>;
}
