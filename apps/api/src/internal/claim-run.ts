import { agentName, type Run, run } from '@rumo/contract';
import { openChosenConnection } from '../connections/connection-rows.ts';
import type { Context } from '../platform/context.ts';
import type { RunRow } from '../platform/database/client.ts';
import { waitFor } from '../platform/wait-for.ts';
import { sourceOf } from '../projects/get-project.ts';
import { leaseNextRun } from '../runs/leases.ts';
import { toApproval } from '../tasks/approvals.ts';
import { findTasks } from '../tasks/read-tasks.ts';

async function findLanguage(
  ctx: Context,
  { sessionId, taskId, causeSeq }: RunRow,
): Promise<string | null> {
  const last = await ctx.db.sessionEvent.findFirst({
    where: { sessionId, taskId, actorKind: 'user', seq: { lte: causeSeq } },
    orderBy: { seq: 'desc' },
    select: { actorId: true },
  });
  const person = last && (await ctx.db.user.findUnique({ where: { id: last.actorId } }));
  return person?.language ?? null;
}

async function claimNow(ctx: Context): Promise<Run | null> {
  const fencingToken = await leaseNextRun(ctx);
  if (!fencingToken) return null;
  const row = await ctx.db.run.findUnique({
    where: { fencingToken },
    include: { task: true, session: { select: { project: true, connectionId: true } } },
  });
  if (!row) return null;

  const { project } = row.session;
  const [task = null] = row.taskId ? await findTasks(ctx, { id: row.taskId }) : [];
  const approvals = task
    ? await ctx.db.approval.findMany({
        where: { taskId: task.id, runId: row.turnId },
        include: { task: true },
      })
    : [];
  // Parsing leaves out whatever the rows hold that an engine has no need of.
  return run.parse({
    ...row,
    project: { ...project, source: sourceOf(ctx, project) },
    connection: await openChosenConnection(ctx, [
      (row.task ?? row.session).connectionId,
      project[`${agentName.parse(row.agent)}ConnectionId`],
    ]),
    language: await findLanguage(ctx, row),
    task,
    approvals: approvals.map(toApproval),
  });
}

export function claimRun(
  ctx: Context,
  { waitSeconds, signal }: { waitSeconds: number; signal: AbortSignal },
): Promise<Run | null> {
  return waitFor(ctx, { wakeOn: 'run.claimable', seconds: waitSeconds, signal }, () =>
    claimNow(ctx),
  );
}
