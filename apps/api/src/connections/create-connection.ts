import type { BodyOf, Connection } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { toConnection } from './connection-rows.ts';
import { destinationOf } from './destination.ts';

export function createConnection(
  outer: Context,
  { apiKey, ...fields }: BodyOf<'createConnection'>,
): Promise<Connection> {
  return outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const row = await ctx.db.connection.create({
      data: {
        ...fields,
        ...destinationOf(fields),
        sealedApiKey: apiKey ? ctx.secrets.seal(apiKey) : null,
        isDefault: (await ctx.db.connection.count()) === 0,
      },
    });
    ctx.announce({ type: 'connections.changed' });
    return toConnection(ctx, row);
  });
}
