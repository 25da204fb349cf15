import type { Attachment } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';

/** A session's conversation or, with a `taskId`, one of its tasks. */
export interface Scope {
  sessionId: string;
  taskId: string | null;
}

/** The attachments that events name in `field`, oldest first. The log of a session that uses none is not read. */
export async function listNamed(
  ctx: Context,
  { sessionId, taskId }: Scope,
  field: 'attachments' | 'pictures' = 'attachments',
): Promise<Attachment[]> {
  const events = await ctx.query<{ named: Attachment[] }>(Prisma.sql`
    SELECT payload -> ${field}::text AS named FROM session_events
    WHERE EXISTS (SELECT FROM attachment_uses WHERE session_id = ${sessionId}::uuid)
      AND session_id = ${sessionId}::uuid AND task_id IS NOT DISTINCT FROM ${taskId}::uuid
      AND payload -> ${field}::text IS NOT NULL AND type <> 'workstream.requested'
    ORDER BY seq`);
  const all = events.flatMap(({ named }) => named);
  return [...new Map(all.map((each) => [each.id, each])).values()];
}
