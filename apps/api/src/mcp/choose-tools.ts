import { limits, type McpServer, type McpTool } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { invalidFields } from '../platform/errors.ts';

// Call these with the installation locked.

export function assertListed(field: string, names: string[], tools: McpTool[]): void {
  const unknown = names.find((name) => !tools.some((tool) => tool.name === name));
  if (unknown === undefined) return;
  throw invalidFields([
    { field, message: `must name tools that the last test listed, which ${unknown} is not` },
  ]);
}

export async function storeTools(ctx: Context, id: string, tools: McpTool[]): Promise<void> {
  await ctx.query(
    Prisma.sql`UPDATE mcp_servers SET tools = ${JSON.stringify(tools)}::jsonb WHERE id = ${id}::uuid`,
  );
}

export async function chooseTools(
  ctx: Context,
  serverId: string,
  { projectId, tools: given }: McpServer['projects'][number],
): Promise<void> {
  const tools = [...new Set(given)];
  await ctx.db.mcpChoice.deleteMany({ where: { projectId, serverId } });
  if (tools.length === 0) return;

  const project = await ctx.db.project.findUnique({
    where: { id: projectId },
    select: { name: true, mcpChoices: true },
  });
  if (!project)
    throw invalidFields([{ field: 'projects', message: 'must name projects that exist' }]);
  const others = project.mcpChoices.flatMap((choice) => choice.tools);
  if (others.length + tools.length > limits.mcpToolsPerProject) {
    const message = `must leave ${project.name} with at most ${limits.mcpToolsPerProject} tools from all servers`;
    throw invalidFields([{ field: 'projects', message }]);
  }
  await ctx.db.mcpChoice.create({ data: { projectId, serverId, tools } });
}
