import { ForgeError } from '@rumo/forge';
import { GitError } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { readPullRequestAfresh } from './pull-requests/read.ts';
import type { WorkstreamKey } from './rows.ts';
import { settleWorkstream } from './settle.ts';

const looksAtOnce = 4;

/** The pause is a tenth of the time since the last news, so a pull request that people are working on is read often. */
const pause = Prisma.sql`least(
  greatest((now() - last_news_at) / 10, interval '5 seconds'),
  CASE WHEN pull_request->>'state' = 'open' THEN interval '2 minutes' ELSE interval '15 minutes' END
)`;

/** Learns what has become of a workstream outside Rumo. A forge or a source that is out of reach is left for the next look. */
export async function catchUp(ctx: Context, key: WorkstreamKey): Promise<void> {
  for (const step of [readPullRequestAfresh, settleWorkstream]) {
    await step(ctx, key).catch((error: unknown) => {
      if (!(error instanceof ForgeError || error instanceof GitError)) throw error;
    });
  }
}

/** Takes the looks that are due. Each is put off as it is taken, so that only one server makes it. */
export async function watchWorkstreams(ctx: Context): Promise<void> {
  const due = await ctx.query<WorkstreamKey>(Prisma.sql`
    UPDATE workstreams SET next_look_at = now() + ${pause}
    WHERE id = ANY(ARRAY(
      SELECT id FROM workstreams WHERE status = 'open' AND next_look_at <= now()
      ORDER BY next_look_at LIMIT ${looksAtOnce} FOR NO KEY UPDATE SKIP LOCKED
    ))
    RETURNING id::text AS "workstreamId", project_id::text AS "projectId"`);
  await Promise.all(
    due.map((key) =>
      catchUp(ctx, key).catch((error: unknown) => {
        if (!ctx.stopping.aborted)
          ctx.log.warn({ err: error, ...key }, 'Could not look at a workstream');
      }),
    ),
  );
  if (due.length === looksAtOnce && !ctx.stopping.aborted) await watchWorkstreams(ctx);
}
