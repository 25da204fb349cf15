import type { Context } from '../../platform/context.ts';
import { RumoError } from '../../platform/errors.ts';
import { waitFor } from '../../platform/wait-for.ts';
import type { WorkstreamKey } from '../rows.ts';

/** Longer than two requests to a forge can take. A server that is killed holds the next one up for this long. */
const leaseSeconds = 100;

/** Gitea opens two pull requests for one branch if it is asked twice at once, so servers take turns at that. */
export async function withOpeningLease<Result>(
  ctx: Context,
  { projectId, workstreamId }: WorkstreamKey,
  work: () => Promise<Result>,
): Promise<Result> {
  const wait = {
    wakeOn: 'tasks.changed',
    seconds: 2 * leaseSeconds,
    signal: ctx.stopping,
  } as const;
  const isLeased = await waitFor(ctx, wait, async () => {
    const count = await ctx.db.$executeRaw`
      UPDATE workstreams SET opening_until = now() + ${leaseSeconds}::int * interval '1 second'
      WHERE id = ${workstreamId}::uuid AND (opening_until IS NULL OR opening_until < now())`;
    return count === 1 || null;
  });
  if (!isLeased)
    throw new RumoError(
      'forge_unavailable',
      'The pull request is still being opened. Try again shortly.',
    );
  try {
    return await work();
  } finally {
    await ctx.db.workstream.update({ where: { id: workstreamId }, data: { openingUntil: null } });
    ctx.announce({ type: 'tasks.changed', projectId });
  }
}
