import { buffer } from 'node:stream/consumers';
import type { Attachment } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { readChunks } from './store.ts';

/** The attachments that a session uses, oldest first. Only one is in memory at a time. */
export async function* readUsedAttachments(
  ctx: Context,
  sessionId: string,
): AsyncGenerator<Attachment & { bytes: Buffer }> {
  const attachments = await ctx.db.attachment.findMany({
    where: { uses: { some: { sessionId } } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    select: { id: true, name: true, mediaType: true, size: true },
  });
  for (const attachment of attachments)
    yield { ...attachment, bytes: await buffer(readChunks(ctx, attachment)) };
}
