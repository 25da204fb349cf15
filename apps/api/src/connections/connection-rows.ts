import { type BodyOf, type Connection, connectionType, type Run } from '@rumo/contract';
import { defaultBaseUrls } from '@rumo/models';
import type { Context } from '../platform/context.ts';
import type { ConnectionRow } from '../platform/database/client.ts';
import { invalidFields, notFound } from '../platform/errors.ts';

export function toConnection(ctx: Context, { sealedApiKey, ...row }: ConnectionRow): Connection {
  return {
    ...row,
    type: connectionType.parse(row.type),
    hasApiKey: ctx.secrets.unseal(sealedApiKey) !== null,
    createdAt: row.createdAt.toISOString(),
  };
}

export async function getConnectionRow(ctx: Context, id: string): Promise<ConnectionRow> {
  const row = await ctx.db.connection.findUnique({ where: { id } });
  if (!row) throw notFound('connection');
  return row;
}

/** The connection that agents answer with, its key in the clear. */
export async function openDefaultConnection(ctx: Context): Promise<Run['connection']> {
  const row = await ctx.db.connection.findFirst({ where: { isDefault: true } });
  if (!row) return null;
  const { id, type, baseUrl, model, contextTokens } = toConnection(ctx, row);
  return {
    id,
    type,
    baseUrl,
    model,
    contextTokens,
    apiKey: ctx.secrets.unseal(row.sealedApiKey) ?? '',
  };
}

export function baseUrlOf({
  type,
  baseUrl = defaultBaseUrls[type],
}: BodyOf<'testConnection'>): string {
  if (baseUrl) return baseUrl;
  throw invalidFields([{ field: 'baseUrl', message: `is required for the type ${type}` }]);
}

/** Pointing a connection at one's own server would otherwise be a way to read its key back. */
export function assertKeyStaysHome(stored: ConnectionRow, baseUrl: string): void {
  if (stored.sealedApiKey !== null && new URL(baseUrl).origin !== new URL(stored.baseUrl).origin) {
    throw invalidFields([
      { field: 'apiKey', message: 'must be entered again when the server changes' },
    ]);
  }
}
