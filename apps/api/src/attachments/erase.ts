import { limits } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { Prisma } from '../platform/database/client.ts';

/** Waits for whoever is attaching one of them, or erasing it, so that the next statement sees what they did. */
async function lockWhere(ctx: Context, condition: Prisma.Sql): Promise<string[]> {
  const rows = await ctx.query<{ id: string }>(
    Prisma.sql`SELECT id FROM attachments WHERE ${condition} ORDER BY id FOR UPDATE`,
  );
  return rows.map(({ id }) => id);
}

async function eraseIfUnused(ctx: Context, ids: string[]): Promise<void> {
  await ctx.db.attachment.deleteMany({ where: { id: { in: ids }, uses: { none: {} } } });
}

/** Erases the attachments that only this session uses. Call this inside a transaction. */
export async function eraseAttachmentsOf(ctx: Context, sessionId: string): Promise<void> {
  const ids = await lockWhere(
    ctx,
    Prisma.sql`id IN (SELECT attachment_id FROM attachment_uses WHERE session_id = ${sessionId}::uuid)`,
  );
  if (ids.length === 0) return;
  await ctx.db.attachmentUse.deleteMany({ where: { sessionId } });
  await eraseIfUnused(ctx, ids);
}

export function eraseUnsentAttachments(outer: Context): Promise<void> {
  return outer.transaction(async (ctx) => {
    const unsent = Prisma.sql`created_at < now() - make_interval(days => ${limits.unsentAttachmentDays}::int)
      AND NOT EXISTS (SELECT FROM attachment_uses WHERE attachment_id = id)`;
    await eraseIfUnused(ctx, await lockWhere(ctx, unsent));
  });
}
