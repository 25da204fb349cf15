import type { Actor, EventPayload } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { WorkstreamRow } from '../platform/database/client.ts';
import { lockProject } from '../platform/database/locks.ts';
import { appendToExecution } from './record.ts';
import { getWorkstreamRow, isDefault } from './rows.ts';

interface Pushed extends Omit<EventPayload<'execution.delivered'>, 'workstreamId'> {
  actor: Actor;
  /** When the tip was read, which orders deliveries even if their pushes overtake each other. */
  createdAt: Date;
}

/** However many servers have pushed the same commit of `pushed`, it is recorded once. */
export function recordDelivery(
  outer: Context,
  pushed: WorkstreamRow,
  { actor, createdAt, ...delivered }: Pushed,
): Promise<void> {
  const { id: workstreamId, projectId, baseBranch } = pushed;
  const payload = { ...delivered, workstreamId };
  return outer.transaction(async (ctx) => {
    await lockProject(ctx, projectId);
    const now = await getWorkstreamRow(ctx, { projectId, workstreamId });
    const movesBranch =
      !isDefault(now) &&
      now.branch === delivered.branch &&
      now.branchCommit === pushed.branchCommit;
    await ctx.db.workstream.update({
      where: { id: workstreamId },
      data: {
        // Tasks may have been merged during the push.
        undelivered: now.undelivered.filter((id) => !pushed.undelivered.includes(id)),
        branchCommit: movesBranch ? delivered.commit : undefined,
        lastNewsAt: createdAt,
      },
    });
    const { count } = await ctx.db.delivery.createMany({
      data: { projectId, baseBranch, createdAt, ...payload },
      skipDuplicates: true,
    });
    if (count === 1)
      await appendToExecution(ctx, projectId, { actor, type: 'execution.delivered', payload });
    ctx.announce({ type: 'tasks.changed', projectId });
  });
}
