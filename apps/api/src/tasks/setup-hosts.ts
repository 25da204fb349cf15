import type { CommandResult } from '@rumo/contract';
import type { Context } from '../platform/context.ts';

/** Keeps the hosts that the project's own setup last reached, which a maintainer is offered to allow. */
export async function rememberSetupHosts(
  ctx: Context,
  projectId: string,
  setup: CommandResult | null,
): Promise<void> {
  if (!setup?.reachedHosts) return;
  await ctx.db.project.update({
    where: { id: projectId },
    data: { setupHosts: setup.reachedHosts },
  });
  ctx.announce({ type: 'project.changed', projectId });
}
