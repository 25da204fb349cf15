import { limits } from '@rumo/contract';
import type { SessionKey } from '../events/session-key.ts';
import { rumo } from '../platform/caller.ts';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';
import { getTask } from './read-tasks.ts';
import { recordDecision } from './record-decision.ts';

/** Call this with the project locked. */
export async function allowAlways(ctx: Context, projectId: string, command: string): Promise<void> {
  const where = { id: projectId };
  const { allowedCommands } = await ctx.db.project.findUniqueOrThrow({ where });
  if (allowedCommands.includes(command)) return;
  if (allowedCommands.length >= limits.allowedCommands) {
    throw new RumoError(
      'invalid_request',
      `A project always allows at most ${limits.allowedCommands} commands. Approve this one once, or remove another in the project's settings.`,
    );
  }
  await ctx.db.project.update({ where, data: { allowedCommands: { push: command } } });
  ctx.announce({ type: 'project.changed', projectId });
}

/**
 * Approves every request that waits for a command which is always allowed, whether it was made before
 * the command was allowed or after. Without a sandbox, and for an MCP tool, a person decides each time.
 */
export async function approveAllowedRequests(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
): Promise<void> {
  const allowed = await ctx.query<{ approvalId: string; taskId: string }>(Prisma.sql`
    SELECT approvals.id::text AS "approvalId", task_id::text AS "taskId"
    FROM approvals JOIN tasks ON tasks.id = task_id JOIN projects ON projects.id = project_id
    WHERE tasks.session_id = ${sessionId}::uuid AND approvals.status = 'pending'
      AND cause IN ('network', 'agent_permission') AND command = ANY(allowed_commands)
    ORDER BY approvals.created_at`);
  for (const { approvalId, taskId } of allowed) {
    const task = await getTask(ctx, { projectId, taskId });
    await recordDecision(ctx, task, rumo, { approvalId, decision: 'approve', always: true });
  }
}
