import type { BodyOf, Connection } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { getConnectionRow, toConnection } from './connection-rows.ts';
import { assertKeyStaysHome, destinationOf } from './destination.ts';
import { fillFromCatalogue } from './fill-from-catalogue.ts';

/** An absent `apiKey` keeps the stored one, and an empty one removes it. */
export function updateConnection(
  outer: Context,
  { connectionId, apiKey, ...fields }: BodyOf<'updateConnection'> & { connectionId: string },
): Promise<Connection> {
  return outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const stored = await getConnectionRow(ctx, connectionId);
    const before = toConnection(ctx, stored);
    const { type, baseUrl, command, args, model } = before;
    const destination = destinationOf({
      type,
      baseUrl,
      command: command ?? undefined,
      args,
      ...fields,
    });
    if (apiKey === undefined) assertKeyStaysHome(stored, destination);
    if (fields.isDefault) await ctx.db.connection.updateMany({ data: { isDefault: false } });

    const known = await fillFromCatalogue({ model, ...fields, ...destination }, before);
    const key =
      apiKey === undefined ? {} : { sealedApiKey: apiKey ? ctx.secrets.seal(apiKey) : null };
    const row = await ctx.db.connection.update({
      where: { id: connectionId },
      data: { ...fields, ...known, ...destination, ...key },
    });
    ctx.announce({ type: 'connections.changed' });
    return toConnection(ctx, row);
  });
}
