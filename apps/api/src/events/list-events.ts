import { type EventPage, maximumSeq, type QueryOf } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';
import { notFound } from '../platform/errors.ts';
import { JsonText } from '../platform/http/json-text.ts';
import { eventJson } from './event-json.ts';

function ofTask(taskId: string | undefined): Prisma.Sql {
  if (taskId === undefined) return Prisma.empty;
  return taskId === 'none'
    ? Prisma.sql`AND task_id IS NULL`
    : Prisma.sql`AND task_id = ${taskId}::uuid`;
}

/** The events just after `afterSeq`, or else the last ones. One statement, so `lastSeq` matches them. */
export async function listEvents(
  ctx: Context,
  { sessionId, afterSeq, beforeSeq, limit, taskId }: QueryOf<'listEvents'> & { sessionId: string },
): Promise<JsonText<EventPage>> {
  const direction = afterSeq === undefined ? Prisma.sql`DESC` : Prisma.sql`ASC`;
  const [page] = await ctx.query<{ items: string; lastSeq: number }>(Prisma.sql`
    SELECT (
      SELECT coalesce(string_agg(${eventJson}::text, ',' ORDER BY event.seq), '')
      FROM (
        SELECT * FROM session_events
        WHERE session_id = ${sessionId}::uuid AND seq > ${afterSeq ?? 0} AND seq < ${beforeSeq ?? maximumSeq} ${ofTask(taskId)}
        ORDER BY seq ${direction} LIMIT ${limit}
      ) AS event
    ) AS items, last_seq AS "lastSeq"
    FROM sessions WHERE id = ${sessionId}::uuid AND deleted_at IS NULL`);
  if (!page) throw notFound('session');
  return new JsonText(`{"items":[${page.items}],"lastSeq":${page.lastSeq}}`);
}
