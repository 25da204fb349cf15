import { randomUUID } from 'node:crypto';
import type { RunGroup } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma, type RunRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';

export interface Lease {
  sessionId: string;
  fencingToken: string | undefined;
}

export type LeasedRun = RunRow & { projectId: string };

/** A row of `runs` as a `LeasedRun`. Every step of an agent reads one, and Prisma would take two statements. */
const leasedRun = Prisma.sql`
  turn_id::text AS "turnId", session_id::text AS "sessionId", task_id::text AS "taskId", cause_seq AS "causeSeq", agent, job,
  fencing_token::text AS "fencingToken", lease_expires_at AS "leaseExpiresAt", created_at AS "createdAt",
  (SELECT project_id::text FROM sessions WHERE id = session_id) AS "projectId"`;

const runGroup = Prisma.sql`
  CASE WHEN task_id IS NULL THEN 'conversation' WHEN job IN ('merge', 'tidy') THEN 'merge' ELSE 'task' END`;

/** As the contract's `gathersEvidence`. */
const gathersEvidence = Prisma.sql`(job = 'try_tests' OR agent = 'reviewer')`;

/** By the database's clock, which every process shares. */
function leaseEnd(ctx: Context): Prisma.Sql {
  return Prisma.sql`now() + ${ctx.leaseMs}::int * interval '1 millisecond'`;
}

function staleRun(): RumoError {
  return new RumoError(
    'stale_run',
    'This needs the Fencing-Token of a run that has not ended. Claim a run.',
  );
}

/**
 * Leases a run that is the first of its conversation or its task, under a new fencing token. Both wait
 * for approval, a task's runs also while it is queued, and a project's merges go one at a time. Gathering
 * evidence waits for nothing, and only the removal of the task's worktrees waits for it.
 *
 * A project's tasks are all in one session. The session with the fewest at work goes first, so that
 * projects share the engines evenly, and then the oldest run.
 */
export async function leaseNextRun(
  ctx: Context,
  except: RunGroup[],
): Promise<(LeasedRun & { group: RunGroup }) | undefined> {
  const [run] = await ctx.query<LeasedRun & { group: RunGroup }>(Prisma.sql`
    UPDATE runs SET fencing_token = ${randomUUID()}::uuid, lease_expires_at = ${leaseEnd(ctx)}
    WHERE turn_id = (
      SELECT turn_id FROM runs AS run
      WHERE fencing_token IS NULL AND ${runGroup} <> ALL(${except}::text[])
        AND (${gathersEvidence} OR NOT EXISTS (
          SELECT FROM runs
          WHERE session_id = run.session_id AND task_id IS NOT DISTINCT FROM run.task_id AND cause_seq < run.cause_seq
            AND (run.job = 'tidy' OR NOT ${gathersEvidence})
        ))
        AND (task_id IS NULL OR job = 'tidy' OR ${gathersEvidence} OR EXISTS (SELECT FROM tasks WHERE id = run.task_id AND status = 'working'))
        AND (task_id IS NOT NULL OR NOT EXISTS (
          SELECT FROM approvals WHERE session_id = run.session_id AND run_id = run.turn_id AND status = 'pending'
        ))
        AND (job <> 'merge' OR NOT EXISTS (
          SELECT FROM runs WHERE session_id = run.session_id AND job = 'merge' AND fencing_token IS NOT NULL
        ))
      ORDER BY (
        SELECT count(*) FROM runs WHERE session_id = run.session_id AND task_id IS NOT NULL AND fencing_token IS NOT NULL
      ), created_at
      LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    RETURNING ${leasedRun}, ${runGroup} AS "group"`);
  return run;
}

export async function renewLease(ctx: Context, { sessionId, fencingToken }: Lease): Promise<void> {
  const renewed = await ctx.db.$executeRaw`
    UPDATE runs SET lease_expires_at = ${leaseEnd(ctx)}
    WHERE session_id = ${sessionId}::uuid AND fencing_token = ${fencingToken ?? null}::uuid`;
  if (renewed === 0) throw staleRun();
}

/** Puts a run back in the queue, where it keeps its place. */
export async function releaseLease(ctx: Context, { turnId }: RunRow): Promise<void> {
  await ctx.db.run.update({
    where: { turnId },
    data: { fencingToken: null, leaseExpiresAt: null },
  });
}

export async function getLeasedRun(
  ctx: Context,
  { sessionId, fencingToken }: Lease,
): Promise<LeasedRun> {
  const [run] = await ctx.query<LeasedRun>(Prisma.sql`
    SELECT ${leasedRun} FROM runs
    WHERE session_id = ${sessionId}::uuid AND fencing_token = ${fencingToken ?? null}::uuid`);
  if (!run) throw staleRun();
  return run;
}
