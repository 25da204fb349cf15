import { isDeepStrictEqual } from 'node:util';
import type { ListedMcpTool, McpTest } from '@rumo/contract';
import { listTools, ServerFailure } from '@rumo/mcp';
import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { RumoError } from '../platform/errors.ts';
import { chooseTools, storeTools } from './choose-tools.ts';
import { isSameDestination } from './destination.ts';
import { getServerRow, secretsOf, type ServerRow, toolsOf } from './server-rows.ts';

/** An admin chose and marked a tool as it was described, so one that has changed starts afresh. */
async function storeListing(
  ctx: Context,
  tested: ServerRow,
  listed: ListedMcpTool[],
): Promise<McpTest> {
  const { id } = tested;
  await lockInstallation(ctx);
  const stored = await getServerRow(ctx, id);
  if (!isSameDestination(stored, tested))
    throw new RumoError(
      'invalid_request',
      'This server was changed during the test. Test it again.',
    );

  const before = toolsOf(stored);
  const unchanged = before.filter(({ readOnly: _mark, ...tool }) =>
    listed.some((each) => isDeepStrictEqual(each, tool)),
  );
  const isKept = (name: string): boolean => unchanged.some((tool) => tool.name === name);
  const tools = listed.map(
    (tool) => unchanged.find(({ name }) => name === tool.name) ?? { ...tool, readOnly: false },
  );
  await storeTools(ctx, id, tools);
  await ctx.db.mcpServer.update({ where: { id }, data: { testedAt: new Date() } });
  for (const choice of stored.projects)
    await chooseTools(ctx, id, { ...choice, tools: choice.tools.filter(isKept) });
  ctx.announce({ type: 'connections.changed' });

  const chosen = new Set(stored.projects.flatMap((choice) => choice.tools));
  const withdrawn = before
    .filter(({ name, readOnly }) => (readOnly || chosen.has(name)) && !isKept(name))
    .map(({ name }) => name);
  return { tools, withdrawn, failure: null };
}

/** A test that fails changes nothing. */
export async function testServer(
  outer: Context,
  id: string,
  signal: AbortSignal,
): Promise<McpTest> {
  const row = await getServerRow(outer, id);
  const ended = AbortSignal.any([signal, outer.stopping]);
  try {
    const listed = await listTools({ ...row, secrets: secretsOf(outer, row) }, outer, ended);
    return await outer.transaction((ctx) => storeListing(ctx, row, listed));
  } catch (error) {
    // The caller has gone, which is no error of Rumo's.
    const failure = ended.aborted ? new ServerFailure('ended') : error;
    if (!(failure instanceof ServerFailure)) throw error;
    return { tools: [], withdrawn: [], failure: { code: failure.code, detail: failure.detail } };
  }
}
