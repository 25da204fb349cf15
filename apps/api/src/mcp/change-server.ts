import type { BodyOf, McpServer } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { invalidFields, notFound } from '../platform/errors.ts';
import { assertListed, chooseTools, storeTools } from './choose-tools.ts';
import { destinationOf, isSameDestination, sealSecrets, secretsField } from './destination.ts';
import { getServerRow, toolsOf, toServer } from './server-rows.ts';

export async function createServer(
  ctx: Context,
  { name, ...settings }: BodyOf<'createMcpServer'>,
): Promise<McpServer> {
  const destination = destinationOf(settings);
  const row = await ctx.db.mcpServer.create({
    data: { name, ...destination, sealedSecrets: sealSecrets(ctx, settings, destination) },
  });
  ctx.announce({ type: 'connections.changed' });
  return toServer(ctx, { ...row, projects: [] });
}

/** Absent secrets are kept, and an empty set removes them. */
export function updateServer(
  outer: Context,
  id: string,
  { name, readOnlyTools, projects = [], ...settings }: BodyOf<'updateMcpServer'>,
): Promise<McpServer> {
  return outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const stored = await getServerRow(ctx, id);
    const destination = destinationOf(settings, stored);
    const sealedSecrets = sealSecrets(ctx, settings, destination);
    const hasMoved = !isSameDestination(stored, destination);
    // Pointing a server at one's own address or program would otherwise be a way to read its secrets back.
    if (hasMoved && stored.sealedSecrets !== null && sealedSecrets === undefined) {
      const message = 'must be entered again when the address or the command changes';
      throw invalidFields([{ field: secretsField(destination), message, code: 'enter_again' }]);
    }
    await ctx.db.mcpServer.update({
      where: { id },
      data: { name, ...destination, sealedSecrets, ...(hasMoved && { testedAt: null }) },
    });

    const tools = toolsOf(stored);
    if (readOnlyTools) {
      assertListed('readOnlyTools', readOnlyTools, tools);
      const marked = tools.map((tool) => ({
        ...tool,
        readOnly: readOnlyTools.includes(tool.name),
      }));
      await storeTools(ctx, id, marked);
    }
    for (const choice of projects) {
      assertListed('projects', choice.tools, tools);
      await chooseTools(ctx, id, choice);
    }
    ctx.announce({ type: 'connections.changed' });
    return toServer(ctx, await getServerRow(ctx, id));
  });
}

export function deleteServer(outer: Context, id: string): Promise<void> {
  return outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const { count } = await ctx.db.mcpServer.deleteMany({ where: { id } });
    if (count === 0) throw notFound('MCP server');
    ctx.announce({ type: 'connections.changed' });
  });
}
