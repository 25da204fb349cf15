import type { Execution } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';
import { toDelivery } from './deliveries.ts';
import { latestDeliveries } from './integration.ts';

export async function getExecution(ctx: Context, projectId: string): Promise<Execution> {
  const { source, undeliveredTasks } = await getProjectRow(ctx, projectId);
  const session = await findActiveExecutionSession(ctx, projectId);
  const row = session && (await ctx.db.session.findUnique({ where: { id: session.id } }));
  const [last] = await latestDeliveries(ctx, projectId, 1);
  return {
    session,
    breakerTripped: row?.breakerTripped ?? false,
    undeliveredTasks,
    lastDelivery: last ? toDelivery(source, last) : null,
  };
}
