import { type BodyOf, type CommandLimits, defaultCommandLimits } from '@rumo/contract';
import type { Context } from '../platform/context.ts';

export async function getCommandLimits(ctx: Context): Promise<CommandLimits> {
  const chosen = await ctx.db.commandLimits.findFirst();
  return {
    memoryMib: chosen?.memoryMib ?? defaultCommandLimits.memoryMib,
    processes: chosen?.processes ?? defaultCommandLimits.processes,
    diskMib: chosen?.diskMib ?? defaultCommandLimits.diskMib,
  };
}

export async function updateCommandLimits(
  ctx: Context,
  changes: BodyOf<'updateCommandLimits'>,
): Promise<CommandLimits> {
  await ctx.db.commandLimits.upsert({
    where: { id: true },
    create: { id: true, ...changes },
    update: changes,
  });
  return getCommandLimits(ctx);
}
