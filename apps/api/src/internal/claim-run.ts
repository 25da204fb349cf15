import { setTimeout } from 'node:timers/promises';
import { agentName, type Run } from '@rumo/contract';
import { openDefaultConnection } from '../connections/connection-rows.ts';
import type { Context } from '../platform/context.ts';
import { sourceOf } from '../projects/get-project.ts';
import { leaseNextRun } from '../runs/leases.ts';

/** Work that another API process queued is not announced in this one, so a claim looks this often. */
const lookAgainMs = 2000;

async function claimNow(ctx: Context): Promise<Run | null> {
  const fencingToken = await leaseNextRun(ctx);
  if (!fencingToken) return null;
  const run = await ctx.db.run.findUnique({
    where: { fencingToken },
    include: { session: { select: { project: true } } },
  });
  if (!run) return null;

  const { project } = run.session;
  return {
    turnId: run.turnId,
    sessionId: run.sessionId,
    fencingToken,
    agent: agentName.parse(run.agent),
    project: {
      id: project.id,
      name: project.name,
      baseBranch: project.baseBranch,
      source: sourceOf(ctx, project),
    },
    connection: await openDefaultConnection(ctx),
  };
}

export async function claimRun(
  ctx: Context,
  { waitSeconds, signal }: { waitSeconds: number; signal: AbortSignal },
): Promise<Run | null> {
  const deadline = Date.now() + waitSeconds * 1000;
  do {
    // Listening starts before looking, so that work queued between the two is not slept through.
    const woken = new AbortController();
    const unsubscribe = ctx.subscribe((change) => change.type === 'run.claimable' && woken.abort());
    try {
      const run = await claimNow(ctx);
      if (run) return run;
      const pauseMs = Math.max(0, Math.min(lookAgainMs, deadline - Date.now()));
      await setTimeout(pauseMs, null, { signal: woken.signal, ref: false }).catch(() => null);
    } finally {
      unsubscribe();
    }
  } while (Date.now() < deadline && !signal.aborted);
  return null;
}
