import { type Connection, connectionType, effort, openConnection, type Run } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import type { ConnectionRow } from '../platform/database/client.ts';
import { invalidFields, notFound } from '../platform/errors.ts';

export function toConnection(ctx: Context, { sealedApiKey, ...row }: ConnectionRow): Connection {
  return {
    ...row,
    type: connectionType.parse(row.type),
    effort: effort.nullable().parse(row.effort),
    hasApiKey: ctx.secrets.unseal(sealedApiKey) !== null,
    createdAt: row.createdAt.toISOString(),
  };
}

export async function getConnectionRow(ctx: Context, id: string): Promise<ConnectionRow> {
  const row = await ctx.db.connection.findUnique({ where: { id } });
  if (!row) throw notFound('connection');
  return row;
}

/** The first of these choices that has been made, or else the default connection. */
export async function openChosenConnection(
  ctx: Context,
  choices: (string | null | undefined)[],
): Promise<Run['connection']> {
  const id = choices.find(Boolean);
  const row = await ctx.db.connection.findFirst({ where: id ? { id } : { isDefault: true } });
  return (
    row && openConnection.parse({ ...row, apiKey: ctx.secrets.unseal(row.sealedApiKey) ?? '' })
  );
}

/** Checks the fields that choose a connection, such as `devConnectionId`. */
export async function assertConnectionsExist(ctx: Context, fields: object): Promise<void> {
  for (const [field, id] of Object.entries(fields)) {
    if (
      !/connectionId$/i.test(field) ||
      typeof id !== 'string' ||
      (await ctx.db.connection.count({ where: { id } })) > 0
    )
      continue;
    throw invalidFields([{ field, message: 'must be the id of a connection' }]);
  }
}

/** The default once this connection is removed. When the default goes, the oldest of the rest takes its place. */
export function findDefaultWithout(ctx: Context, id: string): Promise<ConnectionRow | null> {
  return ctx.db.connection.findFirst({
    where: { id: { not: id } },
    orderBy: [{ isDefault: 'desc' }, { createdAt: 'asc' }],
  });
}
