import { randomUUID } from 'node:crypto';
import { gathersEvidence, type RunGroup } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma, type RunRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';

export interface Lease {
  sessionId: string;
  fencingToken: string | undefined;
}

export type LeasedRun = RunRow & { projectId: string };

export interface ClaimedRun extends LeasedRun {
  group: RunGroup;
  /** The data folder of the engine that has claimed it. */
  folderId: string;
  /** Where its task's worktree has been until now. */
  placed: { folderId: string | null; worktreeId: string | null } | null;
}

/** A row of `runs` as a `LeasedRun`. Every step of an agent reads one, and Prisma would take two statements. */
const leasedRun = Prisma.sql`
  turn_id::text AS "turnId", session_id::text AS "sessionId", task_id::text AS "taskId", cause_seq AS "causeSeq", agent, job,
  fencing_token::text AS "fencingToken", lease_expires_at AS "leaseExpiresAt", created_at AS "createdAt",
  engine_id::text AS "engineId", last_batch AS "lastBatch",
  (SELECT project_id::text FROM sessions WHERE id = session_id) AS "projectId"`;

export const runGroupOf = Prisma.sql`
  CASE WHEN task_id IS NULL THEN 'conversation' WHEN job IN ('merge', 'tidy') THEN 'merge' ELSE 'task' END`;

/** As the contract's `gathersEvidence`. */
const isEvidence = Prisma.sql`(job = 'try_tests' OR agent = 'reviewer')`;

/** By the database's clock, which every process shares. */
function leaseEnd(ctx: Context): Prisma.Sql {
  return Prisma.sql`now() + ${ctx.leaseMs}::int * interval '1 millisecond'`;
}

/** Of a row of `engines`. An engine reports twice in a lease's time, so this allows it to miss three. */
export function isHeardFrom(ctx: Context): Prisma.Sql {
  return Prisma.sql`last_seen_at > now() - ${2 * ctx.leaseMs}::int * interval '1 millisecond'`;
}

/** For the statements that lease work. An engine that names itself must have reported, and not be draining. */
export function takesWork(engineId: string | undefined): Prisma.Sql {
  const id = Prisma.sql`${engineId ?? null}::uuid`;
  return Prisma.sql`(${id} IS NULL OR EXISTS (SELECT FROM engines WHERE id = ${id} AND NOT is_draining))`;
}

export function usesWorktree(run: RunRow): boolean {
  return run.taskId !== null && !gathersEvidence(run);
}

export function staleRun(): RumoError {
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
 *
 * A run that needs its task's worktree waits for the folder that has it, as long as an engine there takes work.
 */
export async function leaseNextRun(
  ctx: Context,
  { except, engineId }: { except: RunGroup[]; engineId?: string },
): Promise<ClaimedRun | undefined> {
  const folderId = Prisma.sql`coalesce((SELECT folder_id FROM engines WHERE id = ${engineId ?? null}::uuid), ${ctx.folderId}::uuid)`;
  const [run] = await ctx.query<ClaimedRun>(Prisma.sql`
    UPDATE runs SET fencing_token = ${randomUUID()}::uuid, lease_expires_at = ${leaseEnd(ctx)}, engine_id = ${engineId ?? null}::uuid, last_batch = 0
    WHERE turn_id = (
      SELECT turn_id FROM runs AS run
      WHERE fencing_token IS NULL AND ${runGroupOf} <> ALL(${except}::text[]) AND ${takesWork(engineId)}
        AND (task_id IS NULL OR ${isEvidence} OR NOT EXISTS (
          SELECT FROM tasks JOIN engines USING (folder_id)
          WHERE tasks.id = run.task_id AND folder_id <> ${folderId} AND NOT is_draining
            AND (${ctx.hasJustStarted()}::boolean OR ${isHeardFrom(ctx)})
        ))
        AND (${isEvidence} OR NOT EXISTS (
          SELECT FROM runs
          WHERE session_id = run.session_id AND task_id IS NOT DISTINCT FROM run.task_id AND cause_seq < run.cause_seq
            AND (run.job = 'tidy' OR NOT ${isEvidence})
        ))
        AND (task_id IS NULL OR job = 'tidy' OR ${isEvidence} OR EXISTS (SELECT FROM tasks WHERE id = run.task_id AND status = 'working'))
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
    RETURNING ${leasedRun}, ${runGroupOf} AS "group", ${folderId}::text AS "folderId",
      (SELECT json_build_object('folderId', folder_id, 'worktreeId', worktree_id) FROM tasks WHERE id = task_id) AS placed`);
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

/** The same, unless the run has stored this batch of events already. */
export async function takeBatch(
  ctx: Context,
  { sessionId, fencingToken }: Lease,
  batch: number,
): Promise<LeasedRun | undefined> {
  const [run] = await ctx.query<LeasedRun>(Prisma.sql`
    UPDATE runs SET last_batch = ${batch}
    WHERE session_id = ${sessionId}::uuid AND fencing_token = ${fencingToken ?? null}::uuid AND last_batch < ${batch}
    RETURNING ${leasedRun}`);
  return run;
}
