import type { BodyOf, Connection } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { lockInstallation } from '../platform/database/locks.ts';
import { toConnection } from './connection-rows.ts';
import { destinationOf } from './destination.ts';
import { fillFromCatalogue } from './fill-from-catalogue.ts';

export async function createConnection(
  outer: Context,
  { apiKey, ...fields }: BodyOf<'createConnection'>,
): Promise<Connection> {
  const destination = destinationOf(fields);
  const known = await fillFromCatalogue({ ...fields, ...destination });
  return outer.transaction(async (ctx) => {
    await lockInstallation(ctx);
    const row = await ctx.db.connection.create({
      data: {
        ...fields,
        ...known,
        ...destination,
        sealedApiKey: apiKey ? ctx.secrets.seal(apiKey) : null,
        isDefault: (await ctx.db.connection.count()) === 0,
      },
    });
    ctx.announce({ type: 'connections.changed' });
    return toConnection(ctx, row);
  });
}
