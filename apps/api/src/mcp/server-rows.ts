import { type McpServer, type McpTool, mcpTool, openMcpServer } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { McpServerRow } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';

export type ServerRow = McpServerRow & Pick<McpServer, 'projects'>;

export const withProjects = {
  projects: { select: { projectId: true, tools: true }, orderBy: { projectId: 'asc' } },
} as const;

export async function getServerRow(ctx: Context, id: string): Promise<ServerRow> {
  const row = await ctx.db.mcpServer.findUnique({ where: { id }, include: withProjects });
  if (!row) throw notFound('MCP server');
  return row;
}

export function toolsOf({ tools }: Pick<McpServerRow, 'tools'>): McpTool[] {
  return mcpTool.array().parse(tools);
}

/** There are none when they were sealed under another `secret.key`. */
export function secretsOf(
  ctx: Context,
  { sealedSecrets }: Pick<McpServerRow, 'sealedSecrets'>,
): Record<string, string> {
  return openMcpServer.shape.secrets.parse(JSON.parse(ctx.secrets.unseal(sealedSecrets) ?? '{}'));
}

export function toServer(ctx: Context, row: ServerRow): McpServer {
  const { id, name, command, args, url, projects } = row;
  return {
    id,
    name,
    command,
    args,
    url,
    secretNames: Object.keys(secretsOf(ctx, row)),
    testedAt: row.testedAt?.toISOString() ?? null,
    tools: toolsOf(row),
    projects,
    createdAt: row.createdAt.toISOString(),
  };
}
