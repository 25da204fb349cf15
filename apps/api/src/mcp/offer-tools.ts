import type { OfferedMcpTool, OpenMcpServer } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { type McpServerRow, Prisma, type RunRow } from '../platform/database/client.ts';
import { secretsOf, toolsOf } from './server-rows.ts';

type Offer = Omit<OpenMcpServer, 'secrets'> & Pick<McpServerRow, 'sealedSecrets'>;

/** The one place that decides which tools an agent gets. The order is fixed, as a provider's cache needs. */
async function findOffers(ctx: Context, sessionId: string, mayChange: boolean): Promise<Offer[]> {
  const rows = await ctx.query<
    Omit<Offer, 'tools'> & Pick<McpServerRow, 'tools'> & { chosen: string[]; isCreative: boolean }
  >(Prisma.sql`
    SELECT server.id::text, server.name, command, to_json(args) AS args, url, sealed_secrets AS "sealedSecrets",
      server.tools, to_json(choice.tools) AS chosen, kind = 'criativa' AS "isCreative"
    FROM sessions JOIN mcp_choices AS choice USING (project_id) JOIN mcp_servers AS server ON server.id = server_id
    WHERE sessions.id = ${sessionId}::uuid AND tested_at IS NOT NULL
    ORDER BY server.created_at, server.id`);
  return rows
    .map(({ chosen, isCreative, ...server }) => ({
      ...server,
      tools: toolsOf(server).filter(
        ({ name, readOnly }) => chosen.includes(name) && (readOnly || (isCreative && mayChange)),
      ),
    }))
    .filter(({ tools }) => tools.length > 0);
}

export async function openServersFor(
  ctx: Context,
  { job, agent, sessionId }: RunRow,
): Promise<OpenMcpServer[]> {
  if (job !== 'turn') return [];
  const offers = await findOffers(ctx, sessionId, agent === 'criativo' || agent === 'dev');
  return offers.map((offer) => ({ ...offer, secrets: secretsOf(ctx, offer) }));
}

export async function listSessionTools(ctx: Context, sessionId: string): Promise<OfferedMcpTool[]> {
  return (await findOffers(ctx, sessionId, true)).flatMap(({ name: server, tools }) =>
    tools.map(({ name, description, readOnly }) => ({ server, name, description, readOnly })),
  );
}
