import {
  type BodyOf,
  commandLimits,
  type CommandLimits,
  defaultCommandLimits,
} from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';

/** The limits, as part of a statement: every claim needs them, while a person waits. */
export const commandLimitsJson = Prisma.sql`${JSON.stringify(defaultCommandLimits)}::text::jsonb || coalesce((
  SELECT jsonb_strip_nulls(jsonb_build_object('memoryMib', memory_mib, 'processes', processes, 'diskMib', disk_mib))
  FROM command_limits
), '{}')`;

export async function getCommandLimits(ctx: Context): Promise<CommandLimits> {
  const [row] = await ctx.query<{ limits: unknown }>(
    Prisma.sql`SELECT ${commandLimitsJson} AS limits`,
  );
  return commandLimits.parse(row?.limits);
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
