import {
  agentName,
  type BodyOf,
  type CommandLimits,
  type Run,
  run,
  type Subject,
} from '@rumo/contract';
import { openChosenConnection } from '../connections/connection-rows.ts';
import { openServersFor } from '../mcp/offer-tools.ts';
import { placeTask } from '../engines/place-task.ts';
import type { Context } from '../platform/context.ts';
import { Prisma, type RunRow } from '../platform/database/client.ts';
import { waitFor } from '../platform/wait-for.ts';
import { commandLimitsJson } from '../projects/command-limits.ts';
import { sourceOf } from '../projects/source.ts';
import { findApprovalsOf } from '../runs/approval-rows.ts';
import { findAllowance } from '../runs/find-allowance.ts';
import { leaseNextRun, usesWorktree } from '../runs/leases.ts';
import { findTasks } from '../tasks/read-tasks.ts';
import { describeWorkstream, type RunWorkstream, runWorkstreamJson } from './run-workstream.ts';

interface Circumstances {
  /** The model that was chosen. */
  connectionId: string | null;
  /** Of whoever last wrote. */
  language: string | null;
  /** Whether the run has asked for approval. */
  hasAsked: boolean;
  workstream: RunWorkstream | null;
  subject: Subject | null;
  commandLimits: CommandLimits;
}

/** It is one statement, because a person is waiting for the model to be asked. */
async function findCircumstances(ctx: Context, row: RunRow): Promise<Partial<Circumstances>> {
  const { sessionId, taskId, turnId, causeSeq } = row;
  const [found = {}] = await ctx.query(Prisma.sql`
    SELECT
      ${taskId ? Prisma.sql`(SELECT connection_id FROM tasks WHERE id = ${taskId}::uuid)` : Prisma.sql`connection_id`}::text AS "connectionId",
      (SELECT language FROM users WHERE id = (
        SELECT actor_id::uuid FROM session_events
        WHERE session_id = sessions.id AND actor_kind = 'user' AND seq <= ${causeSeq}
          AND ${taskId ? Prisma.sql`task_id = ${taskId}::uuid` : Prisma.sql`task_id IS NULL`}
        ORDER BY seq DESC LIMIT 1
      )) AS language,
      EXISTS (SELECT FROM approvals WHERE session_id = sessions.id AND run_id = ${turnId}::uuid) AS "hasAsked",
      (SELECT payload->'subject' FROM session_events WHERE session_id = sessions.id AND seq = ${causeSeq}) AS subject,
      ${commandLimitsJson} AS "commandLimits",
      ${runWorkstreamJson(row)} AS workstream
    FROM sessions WHERE id = ${sessionId}::uuid`);
  return found;
}

async function claimNow(ctx: Context, claim: BodyOf<'claimRun'>): Promise<Run | null> {
  const row = await leaseNextRun(ctx, claim);
  if (!row) return null;
  const [
    project,
    { connectionId, language = null, hasAsked, workstream = null, subject = null, commandLimits },
    [task = null],
  ] = await Promise.all([
    ctx.db.project.findUnique({ where: { id: row.projectId } }),
    findCircumstances(ctx, row),
    row.taskId ? findTasks(ctx, { ids: [row.taskId] }) : [],
  ]);
  if (!project) return null;
  // The task no longer waits for an engine.
  if (row.taskId) ctx.announce({ type: 'tasks.changed', projectId: project.id });

  const [connection, allowance, mcpServers] = await Promise.all([
    // What was chosen for a task is for its dev agent.
    openChosenConnection(ctx, [
      row.agent === 'reviewer' ? null : connectionId,
      project[`${agentName.parse(row.agent)}ConnectionId`],
    ]),
    findAllowance(ctx, row),
    openServersFor(ctx, row),
  ]);
  const approvals = hasAsked ? await findApprovalsOf(ctx, row) : [];
  const {
    baseBranch = project.baseBranch,
    integrationCommit = null,
    integrationBase = null,
  } = workstream ?? {};
  const source = await sourceOf(ctx, project);
  // Parsing leaves out whatever the rows hold that an engine has no need of.
  return run.parse({
    ...row,
    ...(await describeWorkstream(ctx, row, workstream)),
    project: {
      ...project,
      commandLimits,
      baseBranch,
      integrationCommit,
      integrationBase,
      // The server fetches for an engine that has a folder of its own.
      source: source && row.folderId !== ctx.folderId ? { ...source, credentials: null } : source,
    },
    connection,
    language,
    subject,
    task,
    worktreeId: task && usesWorktree(row) ? await placeTask(ctx, task, row) : null,
    allowance,
    approvals,
    mcpServers,
  });
}

export function claimRun(
  ctx: Context,
  { signal, ...claim }: BodyOf<'claimRun'> & { signal: AbortSignal },
): Promise<Run | null> {
  return waitFor(ctx, { wakeOn: 'run.claimable', seconds: claim.waitSeconds, signal }, () =>
    claimNow(ctx, claim),
  );
}
