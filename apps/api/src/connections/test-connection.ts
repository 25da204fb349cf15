import type { BodyOf, ConnectionTest } from '@rumo/contract';
import { testServer } from '@rumo/models';
import type { Context } from '../platform/context.ts';
import { assertKeyStaysHome, baseUrlOf, getConnectionRow } from './connection-rows.ts';

async function storedKey(
  ctx: Context,
  connectionId: string | undefined,
  baseUrl: string,
): Promise<string> {
  if (connectionId === undefined) return '';
  const stored = await getConnectionRow(ctx, connectionId);
  assertKeyStaysHome(stored, baseUrl);
  return ctx.secrets.unseal(stored.sealedApiKey) ?? '';
}

export async function testConnection(
  ctx: Context,
  settings: BodyOf<'testConnection'>,
): Promise<ConnectionTest> {
  const baseUrl = baseUrlOf(settings);
  const apiKey = settings.apiKey ?? (await storedKey(ctx, settings.connectionId, baseUrl));
  return testServer({ type: settings.type, baseUrl, apiKey }, settings.model ?? null);
}
