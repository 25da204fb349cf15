import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { getConnectionRow } from './connection-rows.ts';

/** When the default goes, the oldest of the rest takes its place. */
export function deleteConnection(
  outer: Context,
  { connectionId }: { connectionId: string },
): Promise<void> {
  return outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const { isDefault } = await getConnectionRow(ctx, connectionId);
    await ctx.db.connection.delete({ where: { id: connectionId } });

    const heir =
      isDefault && (await ctx.db.connection.findFirst({ orderBy: { createdAt: 'asc' } }));
    if (heir) await ctx.db.connection.update({ where: { id: heir.id }, data: { isDefault } });
    ctx.announce({ type: 'connections.changed' });
  });
}
