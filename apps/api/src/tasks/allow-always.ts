import { limits } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { RumoError } from '../platform/errors.ts';

/** Call this with the project locked. */
export async function allowAlways(ctx: Context, projectId: string, command: string): Promise<void> {
  const where = { id: projectId };
  const { allowedCommands } = await ctx.db.project.findUniqueOrThrow({ where });
  if (allowedCommands.includes(command)) return;
  if (allowedCommands.length >= limits.allowedCommands) {
    throw new RumoError(
      'invalid_request',
      `A project always allows at most ${limits.allowedCommands} commands. Approve this one once, or remove another in the project's settings.`,
    );
  }
  await ctx.db.project.update({ where, data: { allowedCommands: { push: command } } });
  ctx.announce({ type: 'project.changed', projectId });
}
