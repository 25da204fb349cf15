import { rm } from 'node:fs/promises';
import { logPath } from '@rumo/git';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';

/** Removes what the session's setups and checks printed. Only its events name those files, so call this before they go. */
export async function eraseLogs(ctx: Context, { projectId, sessionId }: SessionKey): Promise<void> {
  const logs = await ctx.db.$queryRaw<{ logId: string }[]>`
    SELECT jsonb_path_query(payload, 'strict $.**.logId', '{}', true) #>> '{}' AS "logId" FROM session_events
    WHERE session_id = ${sessionId}::uuid AND type IN ('command.ended', 'task.tests_tried')`;
  for (const { logId } of logs)
    await rm(logPath(ctx.dataDir, { projectId, logId }), { force: true });
}
