import { testAgent } from '@rumo/acp';
import type { BodyOf, ConnectionTest } from '@rumo/contract';
import { testServer } from '@rumo/models';
import type { Context } from '../platform/context.ts';
import { getConnectionRow } from './connection-rows.ts';
import { assertKeyStaysHome, type Destination, destinationOf } from './destination.ts';

async function storedKey(
  ctx: Context,
  connectionId: string | undefined,
  destination: Destination,
): Promise<string> {
  if (connectionId === undefined) return '';
  const stored = await getConnectionRow(ctx, connectionId);
  assertKeyStaysHome(stored, destination);
  return ctx.secrets.unseal(stored.sealedApiKey) ?? '';
}

export async function testConnection(
  ctx: Context,
  settings: BodyOf<'testConnection'>,
  signal: AbortSignal,
): Promise<ConnectionTest> {
  const destination = destinationOf(settings);
  const apiKey = settings.apiKey ?? (await storedKey(ctx, settings.connectionId, destination));
  const model = settings.model ?? null;
  if (destination.type !== 'acp')
    return testServer({ ...settings, ...destination, apiKey }, signal);
  return testAgent(
    { connection: { ...destination, apiKey, model }, sandbox: ctx.sandbox, signal },
    [ctx.dataDir],
  );
}
