import type { Attachment } from '@rumo/contract';
import type { SessionKey } from '../events/session-key.ts';
import type { Context } from '../platform/context.ts';
import { invalidFields } from '../platform/errors.ts';

/** Records that the session uses these attachments, and gives them as an event holds them. Call this inside a transaction. */
export async function attach(
  ctx: Context,
  { projectId, sessionId }: SessionKey,
  attachmentIds: string[] | undefined,
): Promise<Attachment[] | undefined> {
  if (!attachmentIds?.length) return undefined;
  const ids = [...new Set(attachmentIds)];
  // The lock keeps them from being erased as unused before this commits.
  const found = await ctx.db.$queryRaw<Attachment[]>`
    SELECT id, name, media_type AS "mediaType", size FROM attachments
    WHERE id = ANY(${ids}::uuid[]) AND project_id = ${projectId}::uuid ORDER BY id FOR KEY SHARE`;
  if (found.length < ids.length) {
    throw invalidFields([
      { field: 'attachmentIds', message: 'must hold only ids of attachments of this project' },
    ]);
  }
  await ctx.db.attachmentUse.createMany({
    data: ids.map((attachmentId) => ({ attachmentId, sessionId })),
    skipDuplicates: true,
  });
  return found.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
