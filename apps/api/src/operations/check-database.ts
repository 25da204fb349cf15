import { existsSync } from 'node:fs';
import { type DatabaseCheck, hashtagOf } from '@rumo/contract';
import { clonePath } from '@rumo/git';
import { findUnreadableKeys } from '../connections/find-unreadable-keys.ts';
import type { Context } from '../platform/context.ts';

/** Few enough that requests get the embedded database's one connection in between. */
const sessionsAtOnce = 500;
const maxReported = 100;

interface CheckedSession {
  id: string;
  events: number;
  fault: DatabaseCheck['faults'][number]['fault'] | null;
}

/** `seq` is unique, so a count that equals both ends' span means that there is no gap. */
function checkSessionsAfter(ctx: Context, afterId: string | null): Promise<CheckedSession[]> {
  return ctx.db.$queryRaw`
    SELECT id, events, CASE
      WHEN deleted_at IS NOT NULL THEN CASE WHEN events > 0 THEN 'not_erased' END
      WHEN events <> last_seq OR first < 1 OR last <> last_seq THEN 'seq_not_dense'
      WHEN kind = 'consultiva' AND (activates OR has_tasks) THEN 'consultative_work'
      WHEN activated <> coalesce(activates, false) THEN 'activation_mismatch'
    END AS fault
    FROM (
      SELECT * FROM sessions WHERE ${afterId}::uuid IS NULL OR id > ${afterId}::uuid
      ORDER BY id LIMIT ${sessionsAtOnce}
    ) AS session, LATERAL (
      SELECT count(*)::int AS events, min(seq) AS first, max(seq) AS last,
        bool_or(type = 'execution.activated') AS activates, bool_or(task_id IS NOT NULL) AS has_tasks
      FROM session_events WHERE session_id = session.id
    ) AS log
    ORDER BY id`;
}

/** Reads every session's log, and holds it against the rules that the funnel and the triggers keep. */
export async function checkDatabase(ctx: Context): Promise<DatabaseCheck> {
  const [server] = await ctx.db.$queryRaw<{ version: string; fsync: boolean }[]>`
    SELECT current_setting('server_version') AS version,
      current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off' AS fsync`;
  const projects = await ctx.db.project.findMany();
  const check: DatabaseCheck = {
    version: server?.version ?? '',
    isDurable: server?.fsync ?? false,
    hasRoom: ctx.hasRoom(),
    missingRepositories: projects
      .filter(({ id }) => !existsSync(clonePath(ctx.dataDir, id)))
      .map(({ name }) => name),
    unreadableKeys: await findUnreadableKeys(ctx),
    sessions: 0,
    events: 0,
    faults: [],
  };
  for (let afterId: string | null = null; ;) {
    const sessions: CheckedSession[] = await checkSessionsAfter(ctx, afterId);
    for (const { id, events, fault } of sessions) {
      check.sessions += 1;
      check.events += events;
      if (fault && check.faults.length < maxReported)
        check.faults.push({ sessionId: id, hashtag: hashtagOf(id), fault });
      afterId = id;
    }
    if (sessions.length < sessionsAtOnce) return check;
  }
}
