import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { findDefaultWithout, getConnectionRow } from './connection-rows.ts';

export function deleteConnection(
  outer: Context,
  { connectionId }: { connectionId: string },
): Promise<void> {
  return outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const { isDefault } = await getConnectionRow(ctx, connectionId);
    await ctx.db.connection.delete({ where: { id: connectionId } });

    const heir = isDefault && (await findDefaultWithout(ctx, connectionId));
    if (heir) await ctx.db.connection.update({ where: { id: heir.id }, data: { isDefault } });
    ctx.announce({ type: 'connections.changed' });
  });
}
