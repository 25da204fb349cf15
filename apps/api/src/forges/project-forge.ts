import { type Forge, forge } from '@rumo/contract';
import { connectForge, type ForgeClient, ForgeError, locateForge } from '@rumo/forge';
import { type Source, webAddressOf } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import type { ProjectRow } from '../platform/database/client.ts';
import { RumoError } from '../platform/errors.ts';
import { getProjectRow } from '../projects/get-project.ts';
import { sourceOf, toCredentials } from '../projects/source.ts';

export function forgeOf(project: ProjectRow): Forge | null {
  return forge.nullable().parse(project.forge);
}

export async function findForgeClient(
  ctx: Context,
  projectId: string,
): Promise<ForgeClient | null> {
  const project = await getProjectRow(ctx, projectId);
  const [settings, token] = [forgeOf(project), ctx.secrets.unseal(project.sealedForgeToken)];
  if (!settings) return null;
  if (token === null) {
    throw new ForgeError(
      'token_refused',
      "The forge's token was stored under another secret.key, and cannot be read. Enter it again in the project's settings.",
    );
  }
  return connectForge({ ...settings, token });
}

export async function getForgeClient(ctx: Context, projectId: string): Promise<ForgeClient> {
  const client = await findForgeClient(ctx, projectId);
  if (client) return client;
  throw new RumoError(
    'no_forge',
    "This project is connected to no forge. Connect one in the project's settings.",
  );
}

/**
 * The source, for a push. One that is read without a token is pushed to with the forge's, if it is on that
 * very forge. Only this process pushes, so that token never goes to an engine.
 */
export async function pushTargetOf(ctx: Context, project: ProjectRow): Promise<Source | null> {
  const source = await sourceOf(ctx, project);
  const [settings, token] = [forgeOf(project), ctx.secrets.unseal(project.sealedForgeToken)];
  if (!source || source.credentials !== null || !settings || !token) return source;
  const address = /^https?:/.test(source.location) && webAddressOf(source.location);
  const isOnForge = address && locateForge(settings.type, address).apiUrl === settings.apiUrl;
  return isOnForge ? { ...source, credentials: toCredentials(token) } : source;
}
