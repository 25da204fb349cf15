import type { Execution } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { findActiveExecutionSession } from '../sessions/execution-session.ts';
import { findLastDelivery, toDelivery } from '../workstreams/deliveries.ts';
import { defaultWorkstream, getWorkstreamRow } from '../workstreams/rows.ts';

export async function getExecution(ctx: Context, projectId: string): Promise<Execution> {
  const { source } = await getProjectRow(ctx, projectId);
  const session = await findActiveExecutionSession(ctx, projectId);
  const row = session && (await ctx.db.session.findUnique({ where: { id: session.id } }));
  const { id, undelivered } = await getWorkstreamRow(ctx, defaultWorkstream(projectId));
  const last = await findLastDelivery(ctx, id);
  return {
    session,
    breakerTripped: row?.breakerTripped ?? false,
    undeliveredTasks: undelivered.length,
    lastDelivery: last && toDelivery(source, last),
  };
}
