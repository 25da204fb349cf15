import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { isLive } from '../previews/rows.ts';
import { staleRun } from '../runs/leases.ts';

/** The project of the run, trial or preview that holds a fencing token. An engine reaches no other project's files with it. */
export async function getLeasedProjectId(ctx: Context, token: string | undefined): Promise<string> {
  const fencingToken = Prisma.sql`${token ?? null}::uuid`;
  const [row] = await ctx.query<{ id: string }>(Prisma.sql`
    SELECT project_id::text AS id FROM sessions WHERE id = (SELECT session_id FROM runs WHERE fencing_token = ${fencingToken})
    UNION ALL SELECT project_id::text FROM trials WHERE fencing_token = ${fencingToken} AND status = 'running'
    UNION ALL SELECT project_id::text FROM previews WHERE start_id = ${fencingToken} AND ${isLive}`);
  if (!row) throw staleRun();
  return row.id;
}
